"""Who leaves the groups for the knockout, in which order."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from .formats import Format
from .tables import Result, Row, Scoring, TieBreak, measure, totals

ACROSS_GROUPS = (TieBreak.GOAL_DIFFERENCE, TieBreak.GOALS, TieBreak.FAIR_PLAY, TieBreak.LOT)


class Finish(NamedTuple):
    """Both count from 0."""

    group: int
    place: int


def compare_place(
    place: int,
    tables: Sequence[Sequence[Row]],
    results: Sequence[Result],
    scoring: Scoring,
    withdrawn: Collection[int],
) -> list[tuple[Finish, Row]]:
    """The teams in one place of every group, best first, each with the figures that count."""
    smallest, compared = min(map(len, tables)), []
    for group, table in enumerate(tables):
        if place < len(table):
            counted = [row.team for row in table[: max(smallest, place + 1)]]
            compared.append((Finish(group, place), totals(counted, results, scoring)[table[place].team]))
    return sorted(
        compared,
        key=lambda each: (
            each[1].team not in withdrawn,
            each[1].points,
            [measure(each[1], by) for by in ACROSS_GROUPS],
        ),
        reverse=True,
    )


def qualifiers(
    form: Format,
    tables: Sequence[Sequence[Row]],
    results: Sequence[Result],
    scoring: Scoring,
    withdrawn: Collection[int],
) -> list[Finish]:
    """By place, then by the comparison across groups."""
    counts = [*[form.groups] * form.advance, form.best_next]
    return [
        finish
        for place, count in enumerate(counts)
        if count
        for finish, _ in compare_place(place, tables, results, scoring, withdrawn)[:count]
    ]
