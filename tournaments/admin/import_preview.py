"""What the import of teams shows before it is confirmed."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from ftbl.core import hundredths
from teams.rules import team_rating
from tournaments.models import Tournament
from tournaments.services.importing import Outcome, Step, plan_import

OUTCOMES = {
    Outcome.CREATED: _("A new computer team."),
    Outcome.REPLACED: _("Replaces the squad of the computer team with this name."),
    Outcome.KEPT: _(
        "This team has played or is in another tournament, so it enters with the squad that it has."
    ),
}


def preview_import(tournament: Tournament, values: dict[str, Any]) -> dict[str, Any]:
    steps = plan_import(tournament, values["squads"])
    return {"changes": values["notes"], "imported": [_team(step) for step in steps]}


def _team(step: Step) -> dict[str, Any]:
    squad = step.squad
    shown = {"name": step.team.name if step.team else squad.team, "outcome": OUTCOMES[step.outcome]}
    if step.outcome is Outcome.KEPT:
        return shown
    return shown | {
        "rating": hundredths.to_decimal(team_rating([player.rating for player in squad.players])),
        "players": [(shirt, name, hundredths.to_decimal(rating)) for shirt, name, rating in squad.players],
        "changes": squad.changes,
    }
