"""The players as a file lists them, before they are fitted to a squad."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from ftbl.core.refusals import Refused

from . import values
from .headerless import guess_columns, without_title
from .headers import Columns, columns_of, find_header
from .reasons import Reason
from .rows import Row


class Listed(NamedTuple):
    row: Row
    name: str
    shirt: int | None
    is_goalkeeper: bool | None
    rating: int | None


@dataclass
class Listing:
    columns: Columns
    players: list[Listed] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def list_players(rows: Sequence[Row], with_ratings: bool) -> Listing:
    if not rows:
        raise Refused(Reason.NO_PLAYERS)
    if header := find_header(rows):
        listing = Listing(columns_of(header))
        body: Sequence[Row] = [
            row for row in rows if row.number > header.number and row.cells != header.cells
        ]
    else:
        listing = Listing(guess_columns(rows))
        body = without_title(rows, listing.columns)
    if listing.columns.rating is not None and not with_ratings:
        listing.columns = replace(listing.columns, rating=None)
        listing.notes.append(_("The ratings in the list are not used."))
    under_goalkeepers = None
    for row in body:
        lone = row.cells[0] if len(row.cells) == 1 else ""
        if (heading := values.is_goalkeeper(lone)) is not None:
            under_goalkeepers = heading
        elif _is_remark(row, listing.columns):
            listing.notes.append(_("Row %(row)d is not a player, and is left out.") % {"row": row.number})
        elif header and len(row.cells) > len(header.cells):
            raise Refused(Reason.TOO_MANY_CELLS, row=row.number)
        else:
            listing.players.append(_player(row, listing, under_goalkeepers))
    if not listing.players:
        raise Refused(Reason.NO_PLAYERS)
    return listing


def _is_remark(row: Row, columns: Columns) -> bool:
    if values.keyword(row.cells[0]) in ("total", "totals"):
        return True
    return len(row.cells) == 1 and 0 not in columns.name and not row.cells[0][0].isdigit()


def _player(row: Row, listing: Listing, under_goalkeepers: bool | None) -> Listed:
    columns = listing.columns
    name = values.read_name([row.cell(column) for column in columns.name], row.number, Reason.NO_NAME)
    positions = [row.cell(column) for column in columns.positions if not values.is_nothing(row.cell(column))]
    in_goal = {values.is_goalkeeper(position) for position in positions} - {None}
    if len(in_goal) > 1:
        raise Refused(Reason.RIVAL_POSITIONS, row=row.number)
    if positions and not in_goal:
        listing.notes.append(
            _("Row %(row)d: the position %(position)r is not known, so the shirt decides it.")
            % {"row": row.number, "position": positions[0][:40]}
        )
    return Listed(
        row,
        name,
        values.read_shirt(row.cell(columns.shirt), row.number),
        in_goal.pop() if in_goal else under_goalkeepers,
        values.read_rating(row.cell(columns.rating), row.number),
    )
