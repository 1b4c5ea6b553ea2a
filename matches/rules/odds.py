"""What one spin can do to a slip, counted in sectors."""

from collections.abc import Iterable
from typing import NamedTuple

from .chips import CHIP_VALUES
from .slips import Bet
from .spots import SPOTS
from .state import POINTS_FOR_A_GOAL
from .table import SECTORS

_NO_GAINS = {sector.name: 0 for sector in SECTORS}


class Odds(NamedTuple):
    goal: int
    blank: int


def gains_of(bets: Iterable[Bet]) -> list[int]:
    """The hundredths won on each sector, in table order."""
    gains = _NO_GAINS.copy()
    for bet in bets:
        spot = SPOTS[bet.spot]
        for sector in spot.sectors:
            gains[sector] += CHIP_VALUES[bet.chip] * spot.pays
    return list(gains.values())


def odds_of(bets: Iterable[Bet], points: int) -> Odds:
    gains, needed = gains_of(bets), POINTS_FOR_A_GOAL - points % POINTS_FOR_A_GOAL
    return Odds(sum(gain >= needed for gain in gains), gains.count(0))
