"""A knockout: its ties, and who stands in each of them given the results so far."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from typing import NamedTuple


class Gap(Enum):
    UNDECIDED = "a result is awaited"
    NOBODY = "whoever would have stood here has withdrawn"


Place = int | Gap  # a team, or why there is none


class Tie(NamedTuple):
    round: int  # from 1
    slot: int  # from 0, down the bracket
    third_place: bool = False


class Pairing(NamedTuple):
    home: Place
    away: Place
    winner: Place = Gap.UNDECIDED

    @property
    def loser(self) -> Place:
        if isinstance(self.winner, Gap):
            return self.winner
        return self.away if self.winner == self.home else self.home


def rounds_for(teams: int) -> int:
    return max(teams - 1, 0).bit_length()


def seed_order(teams: int) -> list[int]:
    """Seeds, from 0, down the bracket. Those past the last team are byes."""
    order = [0]
    for _ in range(rounds_for(teams)):
        order = [seed for kept in order for seed in (kept, 2 * len(order) - 1 - kept)]
    return order


def line_up(
    by_seed: Sequence[Place],
    third_place: bool = False,
    begun: Mapping[Tie, Pairing] | None = None,
    withdrawn: Collection[int] = (),
) -> dict[Tie, Pairing]:
    """Every tie that is not a bye. One that has begun stands only while the same two teams belong in it."""
    seeds = {team: seed for seed, team in enumerate(by_seed) if not isinstance(team, Gap)}
    pairings: dict[Tie, Pairing] = {}

    def pair(tie: Tie, *places: Place) -> Place:
        home, away = sorted(
            places, key=lambda place: len(by_seed) if isinstance(place, Gap) else seeds[place]
        )
        earlier = (begun or {}).get(tie)
        stands = earlier is not None and {earlier.home, earlier.away} == {home, away}
        pairings[tie] = (
            earlier if earlier and stands else Pairing(home, away, _walkover(home, away, withdrawn))
        )
        return pairings[tie].winner

    rounds = rounds_for(len(by_seed))
    standing: list[Place | None] = [
        by_seed[seed] if seed < len(by_seed) else None for seed in seed_order(len(by_seed))
    ]
    for number in range(1, rounds + 1):
        standing = [
            one if one is None or other is None else pair(Tie(number, slot), one, other)
            for slot, (one, other) in enumerate(zip(standing[::2], standing[1::2], strict=True))
        ]
    if third_place:
        pair(Tie(rounds, 0, third_place=True), *(pairings[Tie(rounds - 1, slot)].loser for slot in (0, 1)))
    return pairings


def _walkover(home: Place, away: Place, withdrawn: Collection[int]) -> Place:
    able = [place for place in (home, away) if place is not Gap.NOBODY and place not in withdrawn]
    if len(able) == 2 or Gap.UNDECIDED in able:
        return Gap.UNDECIDED
    return able[0] if able else Gap.NOBODY
