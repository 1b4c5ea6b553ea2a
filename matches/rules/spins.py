"""One side's spin: its points, its goals and its card."""

from . import cards
from .chips import CHIP_VALUES
from .events import Card, Event, Goal, Spun
from .sides import Side
from .slips import Slip
from .spots import SPOTS
from .state import POINTS_FOR_A_GOAL, MatchState, SideState
from .table import Sector, shirt_of


def settle_spin(state: MatchState, side: Side, slip: Slip, sector: Sector) -> tuple[SideState, list[Event]]:
    before, captain = state.sides[side], state.teams[side].captain
    points = before.points
    winners: list[int] = []
    consequences: list[Event] = []
    for bet in slip.bets:
        spot = SPOTS[bet.spot]
        if sector.name not in spot.sectors:
            continue
        player = shirt_of(bet.chip, captain)
        assistant = shirt_of(spot.assistant, captain) if spot.assistant else None
        goals_before = points // POINTS_FOR_A_GOAL
        points += CHIP_VALUES[bet.chip] * spot.pays
        goal = Goal(state.mini_time, side, player, None if assistant == player else assistant)
        consequences += [goal] * (points // POINTS_FOR_A_GOAL - goals_before)
        winners.append(player)

    if winners:
        discipline = cards.after_win(before.discipline)
    else:
        player = shirt_of(sector.number, captain)
        discipline, card = cards.after_blank(before.discipline, player)
        if card:
            consequences.append(Card(state.mini_time, side, player, card))

    box = before.box.without(slip.chips, slip.combination)
    spun = Spun(state.mini_time, side, sector.name, points - before.points, tuple(winners))
    return SideState(box, points, before.set_piece_goals, discipline, slip.nonce), [spun, *consequences]
