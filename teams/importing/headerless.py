"""Telling the columns of a list that has no header from what they hold."""

from collections.abc import Callable, Sequence

from ftbl.core.refusals import Refused

from .headers import Columns
from .reasons import Reason
from .rows import Row
from .values import is_goalkeeper, shirt_number

_SAMPLE = 100


def guess_columns(rows: Sequence[Row]) -> Columns:
    sample = [row for row in rows if len(row.cells) > 1][:_SAMPLE]

    def mostly(test: Callable[[str], bool]) -> list[int]:
        columns = range(max((len(row.cells) for row in sample), default=0))
        return [each for each in columns if 2 * sum(test(row.cell(each)) for row in sample) > len(sample)]

    numbers = mostly(lambda cell: shirt_number(cell) is not None)
    positions = [
        column
        for column in mostly(lambda cell: not cell or is_goalkeeper(cell) is not None)
        if any(row.cell(column) for row in sample)
    ]
    names = [
        column
        for column in mostly(lambda cell: cell[:1].isalpha() and not any(map(str.isdigit, cell)))
        if column not in positions and 2 * len({row.cell(column) for row in sample}) > len(sample)
    ]
    shirts = [column for column in numbers if names and column < names[0]] or numbers
    if not names or len(shirts) > 1 or not (shirts or positions) or names[0] + 1 in names:
        raise Refused(Reason.NEEDS_HEADER, row=(sample or rows)[0].number)
    return Columns(name=(names[0],), shirt=shirts[0] if shirts else None, positions=tuple(positions))


def without_title(rows: Sequence[Row], columns: Columns) -> Sequence[Row]:
    for index, row in enumerate(rows):
        cells = [row.cell(column) for column in (0, *columns.positions)]
        if shirt_number(row.cell(columns.shirt)) is not None or any(
            is_goalkeeper(cell) is not None for cell in cells
        ):
            return rows[index:]
    return rows
