import pytest

from matches.rules.chips import COMBINATIONS, Box
from matches.rules.sides import Pair
from matches.rules.state import MatchState, SideState, TeamSheet


def side_with(combinations, points):
    box = Box()
    for spent in set(COMBINATIONS) - set(combinations):
        box = box.without(box.first_chips(COMBINATIONS[spent]), spent)
    return SideState(box, round(100 * points))


@pytest.fixture
def position():
    """`position(([9, 10], 36), ([1, 2], 50))`: each side's combinations left, and its points in all."""

    def state(home, away, ratings=(5000, 5000)):
        teams = Pair(*(TeamSheet("", rating, 10) for rating in ratings))
        return MatchState(teams, mini_time=12 - len(home[0]), sides=Pair(side_with(*home), side_with(*away)))

    return state
