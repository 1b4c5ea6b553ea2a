"""From two teams to a kick-off."""

import secrets
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from ftbl.core.chance import SEED_BYTES, commitment_to
from matches import storage
from matches.models import Match, Seat
from matches.rules import show
from matches.rules.sides import SIDES, Pair
from matches.rules.state import SideState
from matches.selectors import team_sheet
from teams.models import Team

from . import clock
from .locking import Game, locked_match
from .schedule import schedule_next_step

PRESENT_FOR = timedelta(seconds=5)


@transaction.atomic
def arrange_match(teams: Pair[Team], **terms: Any) -> Match:
    """A match that kicks off once its managers are there. `terms` are fields of `Match`."""
    seed = new_seed()
    match = Match.objects.create(
        seed=seed.hex(),
        commitment=commitment_to(seed),
        has_people=not all(team.computer_level for team in teams),
        due_at=timezone.now() + clock.WAIT_FOR_MANAGERS,
        **terms,
    )
    seats = [Seat(match=match, side=side, team=teams[side]) for side in SIDES]
    for seat in seats:
        _freeze_team(seat, seat.team)
        storage.write_side(seat, SideState())
    Seat.objects.bulk_create(seats)
    return match


@transaction.atomic
def start_match(teams: Pair[Team], **terms: Any) -> Match:
    """A match that kicks off now, whoever is there."""
    with locked_match(arrange_match(teams, **terms).pk) as game:
        _kick_off(game)
    return game.match


def report_presence(match_id: int, team_id: int | None) -> None:
    with locked_match(match_id) as game:
        side = game.side_of(team_id)
        if game.match.status == Match.Status.LIVE:
            clock.note_activity(game, side)
        elif game.match.status == Match.Status.WAITING:
            game.seats[side].seen_at = game.now
            if all(_is_there(seat, game) for seat in game.seats):
                for seat in game.seats:
                    _freeze_team(seat, seat.team)
                _kick_off(game)


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def _is_there(seat: Seat, game: Game) -> bool:
    return bool(seat.computer_level or (seat.seen_at and game.now - seat.seen_at <= PRESENT_FOR))


def _freeze_team(seat: Seat, team: Team) -> None:
    players = list(team.players.all())
    seat.name, seat.rating, seat.computer_level = team.name, team.rating, team.computer_level
    seat.captain = next(player.shirt for player in players if player.is_captain)
    seat.squad = [{"id": player.pk, "shirt": player.shirt, "name": player.name} for player in players]


def _kick_off(game: Game) -> None:
    game.match.status = Match.Status.LIVE
    game.announce("kick-off", {seat.side: team_sheet(seat) for seat in game.seats}, show.KICK_OFF)
    clock.open_betting(game)
    schedule_next_step(game)
