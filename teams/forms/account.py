from django import forms
from django.utils.translation import gettext_lazy as _

from ftbl.core.zones import zone_choices
from teams.models import Manager

from .club import NameField


class PreferencesForm(forms.ModelForm[Manager]):
    time_zone = forms.ChoiceField(
        label=_("Time zone"), required=False, choices=lambda: [("", _("My device’s")), *zone_choices()]
    )

    class Meta:
        model = Manager
        fields = ("time_zone", "wants_reminders")


class TokenForm(forms.Form):
    token_name = NameField(label=_("What the token is for"))
