"""Who is in which group, and who plays whom when."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def snake(by_seed: Iterable[T], groups: int) -> list[list[T]]:
    dealt: list[list[T]] = [[] for _ in range(groups)]
    for index, team in enumerate(by_seed):
        row, place = divmod(index, groups)
        dealt[groups - 1 - place if row % 2 else place].append(team)
    return dealt


def round_robin(teams: Sequence[T], return_matches: bool = False) -> list[list[tuple[T, T]]]:
    """Rounds of (home, away), by the circle method. With an odd number, one team rests in each round."""
    circle = len(teams) - 1 + len(teams) % 2
    rounds = []
    for turn in range(circle):
        pairs = [
            ((turn + step) % circle, (turn - step) % circle)[:: 1 if step % 2 else -1]
            for step in range(1, circle // 2 + 1)
        ]
        if circle < len(teams):
            pairs.append((circle, turn) if turn % 2 else (turn, circle))
        rounds.append([(teams[home], teams[away]) for home, away in pairs])
    if return_matches:
        rounds += [[(away, home) for home, away in pairs] for pairs in rounds]
    return rounds
