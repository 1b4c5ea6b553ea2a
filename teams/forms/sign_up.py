from allauth.core import context
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from teams.models import Manager, Team
from teams.names import LONGEST_NAME, name_key, validate_name
from teams.services.squads import welcome


def _guest(request: HttpRequest) -> Manager | None:
    return request.user if isinstance(request.user, Manager) and request.user.is_guest else None


class TeamSignupForm(forms.Form):
    """The part of django-allauth's sign-up form that is ours."""

    team_name = forms.CharField(
        label=_("Team name (optional)"),
        max_length=LONGEST_NAME,
        required=False,
        validators=[validate_name],
        help_text=_("Leave it empty and we pick one. A guest keeps the team and its matches."),
    )
    field_order = ["username", "password1", "team_name", "email"]

    def clean_team_name(self) -> str:
        name = " ".join(self.cleaned_data["team_name"].split())
        holder = Team.objects.filter(name_key=name_key(name)).first()
        if holder and (holder.manager is None or holder.manager != _guest(context.request)):
            raise forms.ValidationError(_("Another team already has this name."), code="taken")
        return name

    def signup(self, request: HttpRequest, user: Manager) -> None:
        welcome(user, self.cleaned_data["team_name"], was_guest=_guest(request))
