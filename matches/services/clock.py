"""Each side's time to bet. It starts when the show ends."""

from datetime import datetime, timedelta

from matches.computer.chances import win_chances
from matches.computer.tables import solver_if_ready
from matches.models import Match, Seat
from matches.models.event import moment
from matches.rules.cards import card_near
from matches.rules.sides import SIDES, Side
from matches.rules.state import Phase
from matches.rules.view import Viewer, view_for

from .locking import Game, locked_match
from .schedule import schedule_next_step

ABSENT_AFTER_TIMEOUTS = 2
ABSENT_CLOCK = timedelta(seconds=5)
PAUSE_BETWEEN_COMPUTERS = timedelta(seconds=3)
TIME_TO_RECONNECT = timedelta(seconds=5)
WAIT_FOR_MANAGERS = timedelta(minutes=30)
WAIT_WITHOUT_A_CLOCK = timedelta(days=1)  # and then the match is called off


def open_betting(game: Game) -> None:
    game.match.clock_started_at = max(game.now, game.match.show_until)
    for seat in game.seats:
        seat.deadline = _deadline(game, seat)
    view = view_for(game.state, Viewer.SPECTATOR)
    solver = solver_if_ready()
    position = {
        "boxes": {side.value: view.sides[side].box.as_data() for side in SIDES},
        "cards_near": {side.value: card_near(view.sides[side].discipline) for side in SIDES},
        "chances": win_chances(solver, view).as_data() if solver else None,
    }
    game.announce("betting", _clocks(game) | position)


def note_activity(game: Game, side: Side) -> None:
    """A manager who acts is no longer absent, and gets the rest of a full clock."""
    seat = game.seats[side]
    was_absent = seat.timeouts_in_a_row >= ABSENT_AFTER_TIMEOUTS
    seat.timeouts_in_a_row = 0
    if was_absent and seat.deadline:
        seat.deadline = _deadline(game, seat)
        game.announce("clock", _clocks(game))
        schedule_next_step(game)


def give_time_back() -> None:
    """After an outage every running clock starts again: nobody gets an automatic slip for our downtime."""
    unfinished = Match.objects.filter(due_at__isnull=False, has_people=True)
    for match_id in list(unfinished.values_list("pk", flat=True)):
        with locked_match(match_id) as game:
            if game.match.status == Match.Status.WAITING:
                game.match.due_at = game.now + WAIT_FOR_MANAGERS
            elif game.is_at(Phase.BETTING, game.match.mini_time):
                _restart_clocks(game)


def _restart_clocks(game: Game) -> None:
    game.match.clock_started_at = max(game.now + TIME_TO_RECONNECT, game.match.show_until)
    for seat in game.seats:
        if seat.deadline:
            seat.deadline = _deadline(game, seat)
    game.announce("clock", _clocks(game))
    schedule_next_step(game)


def _deadline(game: Game, seat: Seat) -> datetime:
    match = game.match
    if seat.computer_level:
        nobody_to_pause_for = match.has_people or match.pace == Match.Pace.INSTANT
        return game.now if nobody_to_pause_for else match.clock_started_at + PAUSE_BETWEEN_COMPUTERS
    if match.clock_seconds is None:
        return match.clock_started_at + WAIT_WITHOUT_A_CLOCK
    if seat.timeouts_in_a_row >= ABSENT_AFTER_TIMEOUTS:
        return match.clock_started_at + ABSENT_CLOCK
    return match.clock_started_at + timedelta(seconds=match.clock_seconds)


def _clocks(game: Game) -> dict[str, object]:
    timed = [seat for seat in game.seats if game.match.clock_seconds and not seat.computer_level]
    return {
        "mini_time": game.match.mini_time,
        "deadlines": {
            seat.side: moment(seat.deadline) if seat.deadline and seat in timed else None
            for seat in game.seats
        },
        "absent": [seat.side for seat in game.seats if seat.timeouts_in_a_row >= ABSENT_AFTER_TIMEOUTS],
    }
