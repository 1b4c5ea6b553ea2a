"""Laying a slip: by its manager, by the computer, or by the clock."""

from datetime import timedelta
from random import Random
from typing import Any

from ftbl.core.heartbeats import site_is_steady
from ftbl.core.live.publishing import publish_after_commit
from ftbl.core.refusals import Refused
from matches import models, storage
from matches.computer import LEVELS
from matches.computer.novice import finish_slip
from matches.rules.drafts import draft_faults
from matches.rules.engine import ConfirmBets
from matches.rules.reasons import Reason
from matches.rules.sides import SIDES, Side
from matches.rules.slips import Slip, faults_of, slip_at_timeout
from matches.rules.state import Phase
from matches.rules.view import Viewer, view_for
from matches.selectors import own_slip
from matches.topics import seat_topic

from .clock import note_activity
from .locking import Game, locked_match
from .schedule import schedule_next_step

Status = models.Slip.Status
HOLD = timedelta(seconds=1)  # a timeout waits while part of the site may be down
OwnSlip = dict[str, Any]


def save_draft(match_id: int, team_id: int | None, mini_time: int, draft: Slip) -> OwnSlip:
    with locked_match(match_id) as game:
        return _save_draft(game, _betting_side(game, team_id, mini_time), draft)


def lay_for_me(match_id: int, team_id: int | None, mini_time: int, nonce: str) -> OwnSlip:
    """Finish the manager's draft at random, or lay it afresh if it is complete already."""
    with locked_match(match_id) as game:
        side, dice = _betting_side(game, team_id, mini_time), Random()
        box = game.state.sides[side].box
        draft = _draft_of(game, side) or Slip(dice.choice(box.combinations))
        if not faults_of(draft, box):
            draft = Slip(draft.combination)
        return _save_draft(game, side, finish_slip(draft, box, dice)._replace(nonce=nonce))


def confirm_slip(match_id: int, team_id: int | None, mini_time: int, slip: Slip) -> OwnSlip:
    """Returns only once the slip is committed. Repeating a confirm that went in changes nothing."""
    with locked_match(match_id) as game:
        if earlier := _same_slip_already_in(game, game.side_of(team_id), mini_time, slip):
            return own_slip(earlier)
        side = _betting_side(game, team_id, mini_time)
        shown = _put_in(game, side, slip)
        note_activity(game, side)
        schedule_next_step(game)
        return shown


def close_betting(match_id: int, mini_time: int) -> None:
    """Lay the slip of each side whose deadline has passed. A computer's deadline is its cue to bet."""
    with locked_match(match_id) as game:
        if not game.is_at(Phase.BETTING, mini_time):
            return
        held = False
        for side in SIDES:
            seat = game.seats[side]
            if seat.deadline is None or seat.deadline > game.now:
                continue
            if seat.computer_level:
                slip = LEVELS[seat.computer_level](view_for(game.state, Viewer(side)), side, Random())
            elif not site_is_steady(game.now):
                held = True
                continue
            else:
                slip = slip_at_timeout(_draft_of(game, side), game.state.sides[side].box)
                seat.timeouts_in_a_row += 1
            _put_in(game, side, slip)
        schedule_next_step(game, not_before=game.now + HOLD if held else None)


def _betting_side(game: Game, team_id: int | None, mini_time: int) -> Side:
    side, match = game.side_of(team_id), game.match
    if match.status == models.Match.Status.WAITING or mini_time > match.mini_time:
        raise Refused(Reason.OUT_OF_TURN)
    if not game.is_at(Phase.BETTING, mini_time):
        raise Refused(Reason.LATE)
    if game.state.slips[side]:
        raise Refused(Reason.LATE if game.seats[side].timeouts_in_a_row else Reason.ALREADY_CONFIRMED)
    return side


def _same_slip_already_in(game: Game, side: Side, mini_time: int, slip: Slip) -> models.Slip | None:
    if game.is_at(Phase.BETTING, mini_time):
        row = game.slips[side]
    else:
        row = game.seats[side].slips.filter(mini_time=mini_time).first()
    return row if row and row.status != Status.DRAFT and storage.read_slip(row) == slip else None


def _draft_of(game: Game, side: Side) -> Slip | None:
    row = game.slips[side]
    return storage.read_slip(row) if row else None


def _save_draft(game: Game, side: Side, draft: Slip) -> OwnSlip:
    if faults := draft_faults(draft, game.state.sides[side].box):
        raise Refused(*faults)
    note_activity(game, side)
    return _tell_its_seat(game, side, game.store_slip(side, draft, Status.DRAFT))


def _put_in(game: Game, side: Side, slip: Slip) -> OwnSlip:
    game.play(ConfirmBets(side, slip))
    game.seats[side].deadline = None
    game.announce("confirmed", {"mini_time": game.match.mini_time, "side": side.value})
    return _tell_its_seat(game, side, game.store_slip(side, slip, Status.IN))


def _tell_its_seat(game: Game, side: Side, row: models.Slip) -> OwnSlip:
    shown = own_slip(row)
    if not game.seats[side].computer_level:
        publish_after_commit(seat_topic(game.match.pk, side), shown)
    return shown
