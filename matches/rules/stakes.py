"""What the two teams' ratings put at stake."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from ftbl.core.hundredths import round_half_up, split
from teams.rules import LOWEST_RATING, SHIRTS

from .sides import Pair

LEAST_SHARE = Fraction(1, 4)
RATING_AT_STAKE = 200 * len(SHIRTS)  # hundredths over a whole squad, times the loser's share


def shares(ratings: Pair[int]) -> Pair[Fraction]:
    home = min(max(Fraction(ratings.home, sum(ratings)), LEAST_SHARE), 1 - LEAST_SHARE)
    return Pair(home, 1 - home)


@lru_cache(maxsize=1024)
def weights(ratings: Pair[int]) -> Pair[Fraction]:
    squares = shares(ratings).map(lambda share: share**2)
    return squares.map(lambda square: square / sum(squares))


def split_pot(pot: int, ratings: Pair[int]) -> Pair[int]:
    home = round_half_up(pot * shares(ratings).home)
    return Pair(home, pot - home)


def stake_range(pot: int) -> tuple[int, int]:
    """The least and the most that home can have to put in, whoever the opponent is."""
    return round_half_up(pot * LEAST_SHARE), round_half_up(pot * (1 - LEAST_SHARE))


def team_rating_at_stake(share: Fraction) -> int:
    return round_half_up(RATING_AT_STAKE * share / len(SHIRTS))


def rating_losses(share: Fraction, ratings_by_shirt: Mapping[int, int]) -> dict[int, int]:
    """What each of the loser's players hands over."""
    shirts = sorted(ratings_by_shirt)
    even = split(round_half_up(RATING_AT_STAKE * share), [1] * len(shirts))
    return {
        shirt: min(loss, ratings_by_shirt[shirt] - LOWEST_RATING)
        for shirt, loss in zip(shirts, even, strict=True)
    }


def rating_gains(taken: int, points_by_shirt: Mapping[int, int]) -> dict[int, int]:
    """What each of the winner's players receives."""
    shirts = sorted(points_by_shirt)
    gains = split(taken, [1 + max(points_by_shirt[shirt], 0) for shirt in shirts])
    return dict(zip(shirts, gains, strict=True))
