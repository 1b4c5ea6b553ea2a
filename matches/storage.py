"""Between the rules' values and the database's rows."""

from ftbl.core import hundredths

from . import models
from .rules.chips import Box
from .rules.sides import Pair, Side
from .rules.slips import Bet, Slip
from .rules.state import NO_SLIPS, Discipline, MatchState, Phase, SideState, TeamSheet

NO_ROWS: Pair[models.Slip | None] = Pair(None, None)


# Every step of every match reads these two. The ORM takes longer to write such a query than to run it.
_SEATS = "SELECT * FROM matches_seat WHERE match_id = %s"
_SLIPS = "SELECT * FROM matches_slip WHERE seat_id IN (%s, %s) AND mini_time = %s"


def seats_of(match_id: int) -> Pair[models.Seat]:
    by_side = {seat.side: seat for seat in models.Seat.objects.raw(_SEATS, [match_id])}
    return Pair.of(by_side.__getitem__)


def slip_rows(seats: Pair[models.Seat], mini_time: int) -> Pair[models.Slip | None]:
    rows = models.Slip.objects.raw(_SLIPS, [seats.home.pk, seats.away.pk, mini_time])
    by_seat = {row.seat_id: row for row in rows}
    return seats.map(lambda seat: by_seat.get(seat.pk))


def read_slip(row: models.Slip) -> Slip:
    return Slip(row.combination, tuple(Bet(**bet) for bet in row.bets), row.nonce, row.auto)


def write_slip(row: models.Slip, slip: Slip) -> None:
    row.combination, row.nonce, row.auto = slip.combination, slip.nonce, slip.auto
    row.bets = [bet._asdict() for bet in slip.bets]


def read_box(seat: models.Seat) -> Box:
    return Box(tuple(seat.chips), tuple(seat.combinations))


def read_state(
    match: models.Match, seats: Pair[models.Seat], rows: Pair[models.Slip | None] = NO_ROWS
) -> MatchState:
    slips = rows.map(lambda row: read_slip(row) if row and row.status == row.Status.IN else None)
    shoot_out = seats.map(lambda seat: seat.shoot_out_goals or 0)
    return MatchState(
        teams=seats.map(
            lambda seat: TeamSheet(seat.name, hundredths.from_decimal(seat.rating), seat.captain)
        ),
        must_have_winner=match.must_have_winner,
        mini_time=match.mini_time,
        phase=Phase(match.phase),
        sides=seats.map(_read_side),
        slips=NO_SLIPS if match.conceded_by else slips,
        shoot_out=None if seats.home.shoot_out_goals is None else shoot_out,
        conceded_by=Side(match.conceded_by) if match.conceded_by else None,
    )


def write_state(match: models.Match, seats: Pair[models.Seat], state: MatchState) -> None:
    match.mini_time, match.phase, match.conceded_by = state.mini_time, state.phase, state.conceded_by or ""
    for side in Side:
        write_side(seats[side], state.sides[side])
        seats[side].shoot_out_goals = state.shoot_out[side] if state.shoot_out else None


def _read_side(seat: models.Seat) -> SideState:
    discipline = Discipline(seat.blanks, frozenset(seat.booked), frozenset(seat.sent_off))
    return SideState(read_box(seat), seat.points, seat.set_piece_goals, discipline, seat.last_nonce)


def write_side(seat: models.Seat, side: SideState) -> None:
    seat.chips, seat.combinations = list(side.box.chips), list(side.box.combinations)
    seat.points, seat.set_piece_goals, seat.last_nonce = side.points, side.set_piece_goals, side.last_nonce
    seat.blanks = side.discipline.blanks
    seat.booked, seat.sent_off = sorted(side.discipline.booked), sorted(side.discipline.sent_off)
