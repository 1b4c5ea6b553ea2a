"""The 36 sectors: twelve columns of three, in table order."""

import re
from dataclasses import dataclass

CAPTAIN = "C"
ROWS = ("left", "center", "right")
_LAYOUT = (
    "22r 13b 3b  3r 15b 6r  17r 8b  21r 11b 11r1 11r2",
    "1b  12r 2r  C  5r  6b  7b  8r  19b 9r  9b1  9b2",
    "1r  4b  14b 4r 5b  16r 7r  18b 20r 10r 10b1 10b2",
)


@dataclass(frozen=True, slots=True)
class Sector:
    name: str
    number: str  # a shirt, or C
    colour: str
    twin: int | None
    column: int  # 1 to 12
    row: int  # 0 to 2, from the left


def _sector(name: str, column: int, row: int) -> Sector:
    parts = re.fullmatch(r"(\d+)([rb])(\d?)", name)
    if parts is None:
        return Sector(name, CAPTAIN, "black", None, column, row)
    number, colour, twin = parts.groups()
    return Sector(name, number, "red" if colour == "r" else "black", int(twin) if twin else None, column, row)


SECTORS = tuple(
    _sector(name, column, row)
    for column, names in enumerate(zip(*map(str.split, _LAYOUT), strict=True), start=1)
    for row, name in enumerate(names)
)
SECTOR_BY_NAME = {sector.name: sector for sector in SECTORS}


def shirt_of(number: str, captain: int) -> int:
    """The player whom a chip, a sector or an assistant stands for."""
    return captain if number == CAPTAIN else int(number)
