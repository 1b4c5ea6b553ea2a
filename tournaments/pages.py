"""The tabs of a tournament's page. Their content is the same for everyone, so it is drawn once and shared."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.core.cache import caches
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from . import wording
from .competition import Competition
from .models import Fixture, Tournament
from .selectors import leaders
from .selectors.fixtures import bracket_of, lines_of, rounds_of
from .selectors.tables import tables_of

SECONDS_CACHED = 2  # live scores move without a new version
MOST_FIXTURES_ON_ONE_PAGE = 20  # past this, each round has its own
ROUNDS_ON_A_SCREEN = 4


class Tab(NamedTuple):
    label: Any
    context: Callable[[Competition, int | None], dict[str, Any]]


def _tables(competition: Competition, number: int | None) -> dict[str, Any]:
    """Each with its group's live matches."""
    live = [line for line in lines_of(competition) if line.fixture.status == Fixture.Status.LIVE]
    return {
        "tables": [
            (table, [line for line in live if line.fixture.group == group])
            for group, table in enumerate(tables_of(competition))
        ]
    }


def _fixtures(competition: Competition, number: int | None) -> dict[str, Any]:
    rounds = rounds_of(competition)
    if len(competition.fixtures) <= MOST_FIXTURES_ON_ONE_PAGE:
        return {"rounds": rounds}
    chosen = min(number or competition.tournament.round, len(rounds))
    return {"rounds": [rounds[chosen - 1]], "all_rounds": rounds}


def _leaders(competition: Competition, number: int | None) -> dict[str, Any]:
    return {
        "rankings": [
            (_("Top scorers"), leaders.best_players(competition, "goals")),
            (_("Assists"), leaders.best_players(competition, "assists")),
        ],
        "fairest": leaders.fairest_teams(competition),
    }


def _teams(competition: Competition, number: int | None) -> dict[str, Any]:
    tournament = competition.tournament
    teams = len(competition.entries) if competition.fixtures else tournament.field_size
    tie_breaks = [wording.TIE_BREAKS[name] for name in tournament.tie_breaks]
    return {
        "entries": competition.entries,
        "summary": wording.summary(tournament, teams),
        "tie_breaks": tie_breaks,
    }


TABS = {
    "tables": Tab(_("Tables"), _tables),
    "bracket": Tab(_("Bracket"), bracket_of),
    "fixtures": Tab(_("Fixtures"), _fixtures),
    "leaders": Tab(_("Leaders"), _leaders),
    "teams": Tab(_("Teams"), _teams),
}


def tabs_of(tournament: Tournament, is_drawn: bool) -> list[str]:
    if not is_drawn:
        return ["teams"]
    names = [name for name in TABS if (name != "tables" or tournament.groups)]
    return [name for name in names if name != "bracket" or not tournament.format.is_league]


def default_tab(tournament: Tournament, tabs: list[str]) -> str:
    return "bracket" if tournament.knockout_seeds and "bracket" in tabs else tabs[0]


def draw_tab(
    tournament: Tournament, name: str, round_number: int | None, is_bare: bool = False
) -> SafeString:
    variant = f"{name}:{round_number}:{is_bare}:{get_language()}"
    key = f"tournament:{tournament.invite_token}:{tournament.version}:{variant}"
    html: SafeString | None = caches["pages"].get(key)
    if html is None:
        competition = Competition(tournament)
        if is_bare and name == "bracket":
            round_number = round_number or _first_round_on_a_screen(competition)
        context = TABS[name].context(competition, round_number) | {
            "tournament": tournament,
            "is_bare": is_bare,
        }
        caches["pages"].set(
            key, html := render_to_string(f"tournaments/tabs/{name}.html", context), SECONDS_CACHED
        )
    return html


def _first_round_on_a_screen(competition: Competition) -> int:
    """Nobody scrolls a big screen, so the long early rounds drop off it once they are played."""
    outline = competition.outline
    being_played = competition.tournament.round - outline.group_rounds
    return max(1, min(being_played, outline.knockout_rounds - ROUNDS_ON_A_SCREEN + 1))
