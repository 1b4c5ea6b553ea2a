from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import Generic, TypeVar

T = TypeVar("T", covariant=True)
U = TypeVar("U")


class Side(StrEnum):
    HOME = "home"
    AWAY = "away"

    @property
    def opponent(self) -> "Side":
        return SIDES[self == "home"]


SIDES = (Side.HOME, Side.AWAY)


class Pair(Generic[T]):
    """One immutable value for each side, so that no rule is written twice."""

    __slots__ = ("_values",)

    def __init__(self, home: T, away: T) -> None:
        self._values = (home, away)

    @staticmethod
    def of(value_for: Callable[[Side], U]) -> "Pair[U]":
        return Pair(value_for(Side.HOME), value_for(Side.AWAY))

    @property
    def home(self) -> T:
        return self._values[0]

    @property
    def away(self) -> T:
        return self._values[1]

    def __getitem__(self, side: Side) -> T:
        return self._values[side == "away"]  # by value, since looking up a member costs three times as much

    def __iter__(self) -> Iterator[T]:
        return iter(self._values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pair) and self._values == other._values

    def __hash__(self) -> int:
        return hash(self._values)

    def __repr__(self) -> str:
        return f"Pair{self._values!r}"

    def map(self, change: Callable[[T], U]) -> "Pair[U]":
        return Pair(change(self._values[0]), change(self._values[1]))

    def replacing(self, side: Side, value: U) -> "Pair[T | U]":
        return Pair(value, self._values[1]) if side == "home" else Pair(self._values[0], value)


def leader(score: Pair[int]) -> Side | None:
    if score.home == score.away:
        return None
    return Side.HOME if score.home > score.away else Side.AWAY
