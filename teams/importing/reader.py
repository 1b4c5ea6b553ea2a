"""The way in, for the command and both pages. It needs no database."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ftbl.core.refusals import Refused
from teams.names import name_key
from teams.rules import SHIRTS

from .decoding import decode
from .fitting import Squad, fit
from .listing import Listed, Listing, list_players
from .reasons import Reason
from .rows import MOST_BYTES
from .text import rows_of_text
from .values import read_name
from .workbook import rows_of_workbook


class Squads(NamedTuple):
    squads: list[Squad]
    notes: list[str]  # about the file as a whole


def read_squad(content: bytes) -> Squad:
    """One team's names and shirts."""
    listing = _listing(content, with_ratings=False)
    columns = listing.columns
    if columns.team_is_certain or (columns.team is not None and len(listing.players) >= 2 * len(SHIRTS)):
        _refuse_a_second_team(listing)
    squad = fit(listing.players)
    return squad._replace(changes=listing.notes + squad.changes)


def read_squads(content: bytes, most: int) -> Squads:
    """Many teams, with their ratings."""
    listing = _listing(content, with_ratings=True)
    if listing.columns.team is None:
        raise Refused(Reason.NO_TEAM_COLUMN)
    teams: dict[str, tuple[str, list[Listed]]] = {}
    for player in listing.players:
        name = read_name([player.row.cell(listing.columns.team)], player.row.number, Reason.NO_TEAM)
        teams.setdefault(name_key(name), (name, []))[1].append(player)
    if len(teams) > most:
        raise Refused(Reason.TOO_MANY_TEAMS, teams=len(teams), most=most)
    return Squads([fit(players, name, with_ratings=True) for name, players in teams.values()], listing.notes)


def _listing(content: bytes, with_ratings: bool) -> Listing:
    if len(content) > MOST_BYTES:
        raise Refused(Reason.TOO_LARGE)
    if content.startswith(b"PK\x03\x04"):
        return list_players(rows_of_workbook(content), with_ratings)
    text, guessed_encoding = decode(content)
    listing = list_players(rows_of_text(text), with_ratings)
    if guessed_encoding:
        words = _("The file is not in UTF-8, and was read as %(encoding)s. Check the accents.")
        listing.notes.insert(0, words % {"encoding": guessed_encoding})
    return listing


def _refuse_a_second_team(listing: Listing) -> None:
    named = [
        (each.row.number, team) for each in listing.players if (team := each.row.cell(listing.columns.team))
    ]
    for row, other in named[1:]:
        first, one = named[0]
        if name_key(other) != name_key(one):
            raise Refused(Reason.SEVERAL_TEAMS, row=row, other=other[:40], first=first, one=one[:40])
