"""The 140 spots, derived from the table."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from .table import CAPTAIN, ROWS, SECTORS, Sector

NUMBER = "number"


@dataclass(frozen=True, slots=True)
class Spot:
    name: str
    kind: str
    sectors: tuple[str, ...]
    assistant: str | None
    pays: int  # hundredths
    cover: int  # one bit for each sector, in table order


def _spot(name: str, kind: str, sectors: Iterable[Sector], assistant: str | None) -> Spot:
    ordered = sorted(sectors, key=SECTORS.index)
    cover = sum(1 << SECTORS.index(sector) for sector in ordered)
    pays = 100 * len(SECTORS) // len(ordered)
    return Spot(name, kind, tuple(sector.name for sector in ordered), assistant, pays, cover)


def _blocks(width: int, height: int) -> Iterator[list[Sector]]:
    """Every rectangle of this size that keeps twins together."""
    for column in range(1, 14 - width):
        for row in range(4 - height):
            block = [s for s in SECTORS if 0 <= s.column - column < width and 0 <= s.row - row < height]
            twins = [sector.twin for sector in block]
            if twins.count(1) == twins.count(2):
                yield block


def _inside_spots() -> Iterator[Spot]:
    shapes = ((NUMBER, 1, 1), ("one-two", 1, 2), ("one-two", 2, 1), ("line", 1, 3), ("square", 2, 2))
    for kind, width, height in shapes:
        for block in _blocks(width, height):
            yield _inside(kind, block, None)
    for block, assistant in zip(_blocks(2, 3), (*map(str, range(12, 21)), CAPTAIN), strict=True):
        yield _inside("sixline", block, assistant)


def _inside(kind: str, block: list[Sector], assistant: str | None) -> Spot:
    return _spot(f"{kind}:{'+'.join(sector.name for sector in block)}", kind, block, assistant)


Covers = Callable[[Sector], bool]


def _columns(first: int, last: int) -> Covers:
    return lambda sector: first <= sector.column <= last


def _row(name: str) -> Covers:
    return lambda sector: ROWS[sector.row] == name


def _shirts(first: int, last: int, *colours: str) -> Covers:
    return lambda s: s.number != CAPTAIN and first <= int(s.number) <= last and s.colour in colours


def _named(names: str) -> Covers:
    return lambda sector: sector.name in names.split()


_OUTSIDE: dict[str, tuple[Covers, str]] = {
    "df": (_columns(1, 4), "2"),
    "mf": (_columns(5, 8), "3"),
    "fw": (_columns(9, 12), "4"),
    "left": (_row("left"), "11"),
    "center": (_row("center"), "9"),
    "right": (_row("right"), "10"),
    "red": (lambda sector: sector.colour == "red", "7"),
    "black": (lambda sector: sector.colour == "black", "8"),
    "catenaccio": (_columns(1, 6), CAPTAIN),
    "pressing": (_columns(4, 9), CAPTAIN),
    "charge": (_columns(7, 12), CAPTAIN),
    "wingers-l": (_named("9b1 9b2 10b1 10b2 11r2"), "7"),
    "wingers-r": (_named("9r 10r 11b 11r1 11r2"), "8"),
    "free-kick": (_shirts(5, 8, "red", "black"), "5"),
    "brunt": (_columns(10, 12), "9"),
    "build-up": (_named("2r 3b 4b 5r 6b 7r 8b 9r 10r 11b"), "6"),
    "corner-r": (_shirts(1, 11, "red"), "10"),
    "corner-b": (_shirts(1, 11, "black"), "11"),
    "bench": (_named("3r 4r 4b 6r 6b 7r 7b 12r 13b 16r 17r 19b 20r 21r C"), "21"),
    "goal-kick": (_named("1r 1b 2r 3b 5r 5b 8r 8b 9r 10r 11b 14b 15b 18b 22r C"), "1"),
}

SPOTS = {spot.name: spot for spot in _inside_spots()} | {
    kind: _spot(kind, kind, filter(covers, SECTORS), assistant)
    for kind, (covers, assistant) in _OUTSIDE.items()
}
