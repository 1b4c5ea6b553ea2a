"""Rows from CSV and from pasted text, whatever separates the cells."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress

from ftbl.core.refusals import Refused

from .headers import HEADER_WITHIN, find_header
from .reasons import Reason
from .rows import MOST_ROWS, Row, tidy_row
from .values import is_goalkeeper

_SEPARATORS = "\t;|,"  # the comma is last, since it is also found in names and decimals
_NUMBERED = re.compile(r"#?(\d{1,3})[.):]?\s+(?:[-–]\s+)?(.+)")


def rows_of_text(text: str) -> list[Row]:
    lines = re.split(r"\r\n|\r|\n", text.rstrip(), maxsplit=MOST_ROWS)
    if len(lines) > MOST_ROWS:
        raise Refused(Reason.TOO_MANY_ROWS)
    if separator := _separator(lines):
        return [row for row in _separated(lines, separator) if not row.is_blank]
    rows = [tidy_row(number, re.split(r"\s{2,}", line.strip())) for number, line in enumerate(lines, 1)]
    if not find_header([row for row in rows if len(row.cells) > 1]):
        rows = [tidy_row(row.number, _spaced(" ".join(row.cells))) for row in rows]
    return [row for row in rows if not row.is_blank]


def _separator(lines: list[str]) -> str | None:
    filled = [line.strip() for line in lines if any(letter.isalnum() for letter in line)]
    for separator in _SEPARATORS:
        with suppress(Refused):
            top = [row for row in _separated(filled[:HEADER_WITHIN], separator) if len(row.cells) > 1]
            if find_header(top):
                return separator
    return next(
        (each for each in _SEPARATORS if 2 * sum(each in line for line in filled) > len(filled)), None
    )


def _separated(lines: list[str], separator: str) -> Iterator[Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if any(separator in cell.partition("\n")[2] for cell in cells):  # it swallowed the next row
                raise Refused(Reason.OPEN_QUOTE, row=number)
            yield tidy_row(number, cells)
            number = reader.line_num + 1
    except csv.Error:
        raise Refused(Reason.UNREADABLE) from None


def _spaced(line: str) -> list[str]:
    """A line such as `10. Old Fox (FW)` as shirt, name and position. Any other is left whole."""
    shirt, rest = numbered.groups() if (numbered := _NUMBERED.fullmatch(line)) else ("", line)
    words = rest.split()
    if len(words) > 1 and is_goalkeeper(words[-1]) is not None and len(words[-1].strip(".")) > 1:
        return [shirt, " ".join(words[:-1]).rstrip(" -–,"), words[-1]]
    if len(words) > 1 and words[0] in ("GK", "DF", "MF", "FW"):
        return [shirt, " ".join(words[1:]), words[0]]
    return [shirt, rest] if shirt else [line]
