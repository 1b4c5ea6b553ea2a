"""Group tables, with tie-breaks as an ordered list."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

DEMERITS = {"yellows": 1, "second_yellows": 2, "reds": 4}


class TieBreak(StrEnum):
    GOAL_DIFFERENCE = "goal-difference"
    GOALS = "goals"
    HEAD_TO_HEAD = "head-to-head"
    HEAD_TO_HEAD_AGAIN = "head-to-head-again"
    FAIR_PLAY = "fair-play"
    LOT = "lot"


_OVERALL = (TieBreak.GOAL_DIFFERENCE, TieBreak.GOALS)
_LAST = (TieBreak.FAIR_PLAY, TieBreak.LOT)
PRESETS = {
    "overall": (*_OVERALL, TieBreak.HEAD_TO_HEAD, *_LAST),
    "head-to-head": (TieBreak.HEAD_TO_HEAD, TieBreak.HEAD_TO_HEAD_AGAIN, *_OVERALL, *_LAST),
}


class Scoring(NamedTuple):
    win: int = 3
    draw: int = 1
    loss: int = 0


class Result(NamedTuple):
    home: int
    away: int
    goals: Sequence[int]  # home, then away
    demerits: Sequence[int] = (0, 0)
    both_lose: bool = False


@dataclass(slots=True)
class Row:
    team: int
    won: int = 0
    drawn: int = 0
    lost: int = 0
    goals: int = 0
    conceded: int = 0
    demerits: int = 0
    points: int = 0
    above_next_by: TieBreak | None = None  # set only where the two are level on points

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def goal_difference(self) -> int:
        return self.goals - self.conceded


def totals(teams: Iterable[int], results: Iterable[Result], scoring: Scoring) -> dict[int, Row]:
    """Counts only the matches among these teams."""
    rows = {team: Row(team) for team in teams}
    for result in results:
        if result.home in rows and result.away in rows:
            for own, team in enumerate((result.home, result.away)):
                row, scored, conceded = rows[team], result.goals[own], result.goals[1 - own]
                row.won += scored > conceded
                row.drawn += scored == conceded and not result.both_lose
                row.lost += scored < conceded or result.both_lose
                row.goals += scored
                row.conceded += conceded
                row.demerits += result.demerits[own]
                row.points = row.won * scoring.win + row.drawn * scoring.draw + row.lost * scoring.loss
    return rows


def rank(
    teams: Iterable[int],
    results: Sequence[Result],
    by: Sequence[TieBreak] = PRESETS["overall"],
    scoring: Scoring = Scoring(),  # noqa: B008 (immutable)
    withdrawn: Collection[int] = (),
) -> list[Row]:
    """Teams are known by their lots: where nothing else splits two, the lower comes first."""
    rows = totals(teams, results, scoring)

    def order(tied: list[int], tie_breaks: Sequence[TieBreak]) -> list[Row]:
        if len(tied) == 1:
            return [rows[tied[0]]]
        tie_break, *rest = tie_breaks or [TieBreak.LOT]
        is_head_to_head = tie_break in (TieBreak.HEAD_TO_HEAD, TieBreak.HEAD_TO_HEAD_AGAIN)
        measured = totals(tied, results, scoring) if is_head_to_head else rows
        levels = _levels({team: measure(measured[team], tie_break) for team in tied})
        again = tie_break is TieBreak.HEAD_TO_HEAD_AGAIN and len(levels) > 1
        ordered: list[Row] = []
        for level in levels:
            if ordered:
                ordered[-1] = replace(ordered[-1], above_next_by=tie_break)
            ordered += order(level, tie_breaks if again else rest)
        return ordered

    on_points = _levels({team: (team not in withdrawn, row.points) for team, row in rows.items()})
    return [row for level in on_points for row in order(level, by)]


def measure(row: Row, tie_break: TieBreak) -> tuple[int, ...]:
    """More is better."""
    match tie_break:
        case TieBreak.GOAL_DIFFERENCE:
            return (row.goal_difference,)
        case TieBreak.GOALS:
            return (row.goals,)
        case TieBreak.FAIR_PLAY:
            return (-row.demerits,)
        case TieBreak.LOT:
            return (-row.team,)
    return (row.points, row.goal_difference, row.goals)


def _levels(measures: dict[int, tuple[int, ...]]) -> list[list[int]]:
    best_first = sorted(measures, key=measures.__getitem__, reverse=True)
    return [list(level) for _, level in groupby(best_first, key=measures.__getitem__)]
