"""Slips that the clock calls for: the computer's, and those of managers who ran out of time."""

from datetime import timedelta
from random import Random

from ftbl.core.heartbeats import site_is_steady
from matches.computer import manager_if_ready
from matches.rules.sides import SIDES, Side
from matches.rules.slips import Slip, slip_at_timeout
from matches.rules.state import Phase
from matches.rules.view import Viewer, view_for

from .betting import draft_of, put_in
from .ending import abandon
from .locking import Game, locked_match
from .schedule import schedule_next_step

HOLD = timedelta(seconds=1)  # while part of the site may be down, or the solver's tables are being built


def close_betting(match_id: int, mini_time: int) -> None:
    """Lay the slip of each side whose deadline has passed. A computer's deadline is its cue to bet."""
    with locked_match(match_id) as game:
        if not game.is_at(Phase.BETTING, mini_time):
            return
        due = [side for side in SIDES if (at := game.seats[side].deadline) and at <= game.now]
        if game.match.clock_seconds is None and any(not game.seats[side].computer_level for side in due):
            abandon(game)
            return
        held = False
        for side in due:
            if slip := _slip_for(game, side):
                put_in(game, side, slip)
            else:
                held = True
        schedule_next_step(game, not_before=game.now + HOLD if held else None)


def _slip_for(game: Game, side: Side) -> Slip | None:
    seat = game.seats[side]
    if seat.computer_level:
        manager = manager_if_ready(seat.computer_level)
        return manager(view_for(game.state, Viewer(side)), side, Random()) if manager else None
    if not site_is_steady(game.now):
        return None
    seat.timeouts_in_a_row += 1
    return slip_at_timeout(draft_of(game, side), game.state.sides[side].box)
