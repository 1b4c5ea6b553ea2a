"""The manager's own pages: the club, and the account."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from ftbl.core.refusal_pages import refusals_lead_to
from ftbl.core.refusals import Refused

from . import accounts, club, club_forms, coins
from .models import Manager, Team
from .services import ensure_team


def needs_account(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view is given the manager. A guest is sent to sign up, and keeps the team."""

    @wraps(view)
    @never_cache
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        manager = request.user
        if isinstance(manager, Manager) and not manager.is_guest:
            return view(request, manager, **arguments)
        return redirect_to_login(
            request.path, "account_signup" if manager.is_authenticated else "account_login"
        )

    return guarded


def _posted(request: HttpRequest, name: str) -> Any:
    return request.POST if request.POST.get("form") == name else None


def _save(team: Team, form: forms.BaseForm) -> None:
    values = form.cleaned_data
    if isinstance(form, club_forms.SquadForm):
        club.change_squad(team, form.names(), values["captain"])
    elif isinstance(form, club_forms.SwapForm):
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
        "identity": club_forms.IdentityForm(_posted(request, "identity"), initial=look),
        "squad": club_forms.SquadForm(players, _posted(request, "squad")),
        "swap": club_forms.SwapForm(players, _posted(request, "swap")),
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


@refusals_lead_to("account")
@needs_account
def account_page(request: HttpRequest, manager: Manager) -> HttpResponse:
    preferences = club_forms.PreferencesForm(_posted(request, "preferences"), instance=manager)
    token_form = club_forms.TokenForm(_posted(request, "token"))
    if preferences.is_valid():
        manager.save(update_fields=list(preferences.fields))
        messages.success(request, _("Saved."))
        return redirect("account")
    new_token = token_form.is_valid() and accounts.create_token(
        manager, token_form.cleaned_data["token_name"]
    )
    context = {"preferences": preferences, "token_form": token_form, "new_token": new_token}
    return render(request, "teams/account.html", context | {"tokens": manager.api_tokens.order_by("pk")})


@require_POST
@needs_account
def revoke_token(request: HttpRequest, manager: Manager, token_id: int) -> HttpResponse:
    accounts.revoke_token(manager, token_id)
    return redirect("account")
