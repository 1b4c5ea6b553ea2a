from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from ftbl.core.refusal_pages import refusals_lead_to
from ftbl.core.refusals import Refused
from teams import coins
from teams.forms.club import IdentityForm, SquadForm, SwapForm
from teams.models import Manager, Team
from teams.services import club, ensure_team

from .own_pages import needs_account, posted


def _save(team: Team, form: forms.BaseForm) -> None:
    values = form.cleaned_data
    if isinstance(form, SquadForm):
        club.change_squad(team, form.names(), values["captain"])
    elif isinstance(form, SwapForm):
        club.swap_shirts(team, values["one"], values["other"])
    else:
        club.change_identity(team, **values)


@needs_account
def club_page(request: HttpRequest, manager: Manager) -> HttpResponse:
    team = ensure_team(manager)
    players, look = (
        list(team.players.all()),
        {"name": team.name, "colour": team.crest.colour, "trim": team.crest.trim},
    )
    shown: dict[str, forms.Form] = {
        "identity": IdentityForm(posted(request, "identity"), initial=look),
        "squad": SquadForm(players, posted(request, "squad")),
        "swap": SwapForm(players, posted(request, "swap")),
    }
    for form in shown.values():
        if form.is_valid():
            try:
                _save(team, form)
            except Refused as refusal:
                form.add_error(None, refusal.in_words(_))
            else:
                messages.success(request, _("Saved."))
                return redirect("club")
    wallet = {
        "balance": coins.balance_of(team),
        "transfers": coins.recent_transfers(team),
        "top_up": coins.TOP_UP * coins.may_top_up(team),
    }
    return render(request, "teams/club.html", {"team": team, **shown, **wallet})


@require_POST
@refusals_lead_to("club")
@needs_account
def top_up(request: HttpRequest, manager: Manager) -> HttpResponse:
    coins.top_up(ensure_team(manager))
    return redirect("club")
