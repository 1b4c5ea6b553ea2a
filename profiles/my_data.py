"""Everything that the site holds about a manager, and deleting it."""

import secrets
from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.contrib.admin.models import LogEntry
from django.contrib.auth import logout
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from casino.selectors import purses
from casino.services.tables import leave_every_table
from ftbl.core.refusals import Refused
from matches.models import Challenge, Seat, Slip
from teams import coins
from teams.models import Manager
from teams.services import club, ensure_team
from teams.views import needs_account
from tournaments.models import Entry
from tournaments.services import entries

ACCOUNT = ("username", "email", "date_joined", "last_login", "time_zone", "wants_reminders")


def data_of(manager: Manager) -> dict[str, Any]:
    team = ensure_team(manager)
    finished = Seat.objects.filter(team=team, match__status="finished").order_by("match")
    slips = Slip.objects.filter(seat__team=team).order_by("pk")
    return {
        "account": {name: getattr(manager, name) for name in ACCOUNT},
        "api_tokens": list(manager.api_tokens.order_by("pk").values("name", "created_at")),
        "team": {"name": team.name, "rating": team.rating, "colour": team.colour, "trim": team.trim},
        "players": list(team.players.values("shirt", "name", "rating", "is_captain")),
        "coins": coins.balance_of(team),
        "transfers": [
            {"at": each.at, "kind": each.kind, "coins": change}
            for each, change in coins.recent_transfers(team, None)
        ],
        "matches": list(finished.values("match", "side", "final_goals", "match__winner", "match__ended_at")),
        "slips": list(slips.values("seat__match", "mini_time", "combination", "bets", "nonce", "auto")),
        "tournaments": list(
            team.entries.order_by("pk").values("tournament", "tournament__name", "seed", "withdrawn")
        ),
        "casino": purses.data_of(team),
    }


@transaction.atomic
def delete_account(manager: Manager) -> None:
    """The team stays, under generated names and with nobody in charge, so that others' matches stay whole."""
    team = ensure_team(manager)
    for entry in Entry.objects.filter(team=team, tournament__status__in=["draft", "open"]).order_by(
        "tournament"
    ):
        with suppress(Refused):  # drawn a moment ago, so it plays automatic slips
            entries.leave(entry.tournament_id, team)
    Challenge.objects.open().involving(team).update(expires_at=timezone.now())
    club.replace_names(team, players_too=True)
    logged = list(LogEntry.objects.filter(user=manager).values_list("pk", flat=True))
    if logged:  # what staff did must outlive their accounts
        former = Manager.objects.create_user(f"former-staff-{secrets.token_hex(4)}", is_active=False)
        LogEntry.objects.filter(pk__in=logged).update(user=former)
    manager.delete()
    # Afterwards, since a table is never locked after a team or a wallet.
    transaction.on_commit(lambda: leave_every_table(team.pk), robust=True)


@require_safe
@needs_account
def export(request: HttpRequest, manager: Manager) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="ftbl-my-data.json"'}
    return JsonResponse(data_of(manager), json_dumps_params={"indent": 1}, headers=headers)


@require_POST
@needs_account
def delete(request: HttpRequest, manager: Manager) -> HttpResponse:
    if request.POST.get("username", "").strip().casefold() != manager.username.casefold():
        messages.error(request, _("Nothing was deleted: type your user name to confirm."))
        return redirect("account")
    delete_account(Manager.objects.get(pk=manager.pk))
    logout(request)
    messages.success(request, _("Your account is deleted."))
    return redirect("home")


urlpatterns = [
    path("account/export/", export, name="export-data"),
    path("account/delete/", delete, name="delete-account"),
]
