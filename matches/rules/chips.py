"""The box of 36 chips and the 11 combinations that use it up."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from teams.rules import GOALKEEPERS

from .table import CAPTAIN

_ONE_POINT = ("1", "22", "23", *(chip for chip in (CAPTAIN, "7", "8", "9", "10", "11") for _ in range(3)))
_TACTICAL = tuple(str(shirt) for shirt in (*range(2, 7), *range(12, 22)))
TACTICAL_VALUE = 3
CHIP_VALUES = dict.fromkeys(_ONE_POINT, 1) | dict.fromkeys(_TACTICAL, TACTICAL_VALUE)


class Hand(NamedTuple):
    one_point: int
    tactical: int


def _hand_worth(value: int) -> Hand:
    tactical = (value - 1) // TACTICAL_VALUE
    return Hand(value - tactical * TACTICAL_VALUE, tactical)


COMBINATIONS = {value: _hand_worth(value) for value in range(1, 12)}


def kind_of(chip: str) -> str:
    if chip == CAPTAIN:
        return "captain"
    if int(chip) in GOALKEEPERS:
        return "goalkeeper"
    return "tactical" if CHIP_VALUES[chip] == TACTICAL_VALUE else "striker"


def hand_of(chips: Iterable[str]) -> Hand:
    values = [CHIP_VALUES.get(chip) for chip in chips]
    return Hand(values.count(1), values.count(TACTICAL_VALUE))


@dataclass(frozen=True, slots=True)
class Box:
    """What a side has left. Chips stay in box order, and combinations in rising order."""

    chips: tuple[str, ...] = _ONE_POINT + _TACTICAL
    combinations: tuple[int, ...] = tuple(COMBINATIONS)

    def as_data(self) -> dict[str, object]:
        return {"chips": list(self.chips), "combinations": list(self.combinations)}

    def holds(self, chips: list[str]) -> bool:
        for chip in chips:  # noqa: SIM110 (twice as fast as `all`, and every slip passes here)
            if chips.count(chip) > self.chips.count(chip):
                return False
        return True

    def without(self, chips: Iterable[str], combination: int | None = None) -> "Box":
        left = list(self.chips)
        for chip in chips:
            left.remove(chip)
        return Box(tuple(left), tuple([each for each in self.combinations if each != combination]))

    def first_chips(self, hand: Hand) -> list[str]:
        one_point, tactical = self.by_value()
        return [*one_point[: hand.one_point], *tactical[: hand.tactical]]

    def by_value(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The one-point chips, and the tactical ones."""
        first_tactical = bisect_left(self.chips, TACTICAL_VALUE, key=CHIP_VALUES.__getitem__)
        return self.chips[:first_tactical], self.chips[first_tactical:]
