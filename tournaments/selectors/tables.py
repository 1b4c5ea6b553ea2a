from dataclasses import dataclass
from itertools import pairwise

from django.utils.translation import gettext as _

from tournaments import wording
from tournaments.competition import Competition
from tournaments.models import Entry
from tournaments.rules.qualifying import Finish
from tournaments.rules.tables import Row


@dataclass(frozen=True, slots=True)
class Standing:
    entry: Entry
    row: Row
    goes_through: bool


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    standings: list[Standing]
    notes: list[str]


def tables_of(competition: Competition) -> list[Table]:
    """Each group's, and then that of the teams placed next, if some of those advance."""
    tournament, tables = competition.tournament, competition.tables()
    through = set(competition.qualifiers(tables))

    def standing(finish: Finish, row: Row) -> Standing:
        entry = competition.by_lot[row.team]
        return Standing(entry, row, finish in through and not entry.ranks_last)

    shown = []
    for group, rows in enumerate(tables):
        standings = [standing(Finish(group, place), row) for place, row in enumerate(rows)]
        shown.append(Table(wording.group_name(group, len(tables)), standings, _tie_breaks_used(standings)))
    if tournament.best_next:
        notes = [_("Compared by points, goal difference, goals, fair play and lot.")]
        if len(set(competition.outline.group_sizes)) > 1:
            notes.append(_("Results against the last team of a larger group are left out."))
        name = _("Teams in place %(place)d") % {"place": tournament.advance + 1}
        shown.append(Table(name, [standing(*each) for each in competition.placed_next(tables)], notes))
    return shown


def _tie_breaks_used(standings: list[Standing]) -> list[str]:
    return [
        _("%(above)s are above %(below)s on %(tie_break)s.")
        % {
            "above": above.entry,
            "below": below.entry,
            "tie_break": wording.TIE_BREAKS[above.row.above_next_by],
        }
        for above, below in pairwise(standings)
        if above.row.above_next_by and (above.row.played or below.row.played)
    ]
