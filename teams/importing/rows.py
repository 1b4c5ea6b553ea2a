"""What every kind of file is turned into, and how large it may be."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ftbl.core.files import MEGABYTE

MOST_BYTES = MEGABYTE
MOST_ROWS = 10_000
MOST_COLUMNS = 200

# Soft hyphens, zero-width spaces and direction marks come along unseen when a web page is copied.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


class Row(NamedTuple):
    number: int  # as an editor or a spreadsheet shows it
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def is_blank(self) -> bool:
        """Empty, or only a rule such as `-----`."""
        return not any(letter.isalnum() for cell in self.cells for letter in cell)


def tidy_row(number: int, cells: Sequence[str]) -> Row:
    kept = list(cells[:MOST_COLUMNS])
    while kept and not kept[-1].strip():
        kept.pop()
    return Row(number, tuple(_tidy(cell) for cell in kept))


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell.translate(_UNSEEN)).split())
