"""Finding the header, and what it calls each column."""

from collections.abc import Sequence
from dataclasses import dataclass

from ftbl.core.refusals import Refused

from .reasons import Reason
from .rows import Row
from .values import keyword

HEADER_WITHIN = 30

# For each thing, its spellings from the surest to the loosest.
_SPELLINGS = {
    "shirt": (
        "shirt shirtnumber shirtno shirtnum jersey jerseynumber jerseyno squadnumber squadno kitnumber"
        " dorsal camisa trikotnummer ruckennummer",
        "number no nr num nummer numero",
        "#",
    ),
    "name": ("playername fullname", "name nombre nome nom", "player spieler jugador joueur jogador nickname"),
    "given": ("givenname givennames firstname forename vorname prenom", "first given"),
    "family": ("familyname lastname surname nachname apellido apellidos cognome sobrenome", "last family"),
    "position": ("position positioncode positionname pos role posicion posicao poste ruolo",),
    "rating": ("rating playerrating", "overall overallrating ovr"),
    "team": (
        "team teamname",
        "squad mannschaft equipo equipe",
        "country nation nationalteam",
        "club clubname",
    ),
}
_MEANINGS = {
    word: (role, rank)
    for role, ranks in _SPELLINGS.items()
    for rank, words in enumerate(ranks)
    for word in words.split()
}
_PERHAPS_NOT_THE_TEAM = 2  # a club's list gives each player's country, and a country's list each one's club


@dataclass(frozen=True)
class Columns:
    name: tuple[int, ...]
    shirt: int | None = None
    positions: tuple[int, ...] = ()
    rating: int | None = None
    team: int | None = None
    team_is_certain: bool = False


def find_header(rows: Sequence[Row]) -> Row | None:
    """The row near the top that names the most things, or else one that names the names."""
    best = max(rows[:HEADER_WITHIN], key=lambda row: len(_roles(row)), default=None)
    if best and len(_roles(best)) > 1:
        return best
    named = (row for row in rows[:HEADER_WITHIN] if "name" in _roles(row))
    return next((row for row in named if not any(map(str.isdigit, "".join(row.cells)))), None)


def columns_of(header: Row) -> Columns:
    roles = _roles(header)

    def column(role: str) -> int | None:
        found = sorted(roles.get(role, []))
        if len(found) > 1 and found[0][0] == found[1][0]:
            one, other = (header.cells[index] for _rank, index in found[:2])
            raise Refused(Reason.RIVAL_COLUMNS, row=header.number, one=one, other=other)
        return found[0][1] if found else None

    name = _name_columns(header, column("name"), column("given"), column("family"))
    return Columns(
        name=name,
        shirt=column("shirt"),
        positions=tuple(index for _rank, index in roles.get("position", [])),
        rating=column("rating"),
        team=column("team"),
        team_is_certain=any(rank < _PERHAPS_NOT_THE_TEAM for rank, _index in roles.get("team", [])),
    )


def _name_columns(header: Row, name: int | None, given: int | None, family: int | None) -> tuple[int, ...]:
    if name is None or (given is not None and family is not None):
        parts = [given, family] if name is None else [name]
    elif _MEANINGS[keyword(header.cells[name])][1] == 1:  # beside “Surname”, a bare “Name” is the other half
        parts = [given, name, family]
    else:
        parts = [name]
    if columns := tuple(index for index in parts if index is not None):
        return columns
    raise Refused(Reason.NO_NAME_COLUMN, row=header.number)


def _roles(row: Row) -> dict[str, list[tuple[int, int]]]:
    roles: dict[str, list[tuple[int, int]]] = {}
    for index, cell in enumerate(row.cells):
        if meaning := _MEANINGS.get(keyword(cell) or cell):
            roles.setdefault(meaning[0], []).append((meaning[1], index))
    return roles
