"""Spots, sectors and events in words. The board has the same names in `static/js/match/labels.js`."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from matches.rules import cards
from matches.rules.events import Card, Event, Goal, Penalty, SetPiece
from matches.rules.spots import NUMBER, SPOTS
from matches.rules.table import CAPTAIN, SECTOR_BY_NAME

KINDS = {
    "one-two": _("One-two"),
    "line": _("Line"),
    "square": _("Square"),
    "sixline": _("Sixline"),
    "df": _("Defence"),
    "mf": _("Midfield"),
    "fw": _("Forwards"),
    "left": _("Left"),
    "center": _("Center"),
    "right": _("Right"),
    "red": _("Red"),
    "black": _("Black"),
    "catenaccio": _("Catenaccio"),
    "pressing": _("Pressing"),
    "charge": _("Charge"),
    "wingers-l": _("Wingers L"),
    "wingers-r": _("Wingers R"),
    "free-kick": _("Free kick"),
    "brunt": _("Brunt"),
    "build-up": _("Build-up"),
    "corner-r": _("Corner R"),
    "corner-b": _("Corner B"),
    "bench": _("Bench"),
    "goal-kick": _("Goal kick"),
}
CARDS = {cards.YELLOW: _("Yellow card"), cards.SECOND_YELLOW: _("Second yellow"), cards.RED: _("Red card")}
OUTCOME_LETTERS = {
    "won": pgettext_lazy("won", "W"),
    "drawn": pgettext_lazy("drawn", "D"),
    "lost": pgettext_lazy("lost", "L"),
}


def sector_name(name: str) -> str:
    sector = SECTOR_BY_NAME[name]
    if sector.number == CAPTAIN:
        return gettext("Number C")
    words = gettext("Red %(number)s") if sector.colour == "red" else gettext("Black %(number)s")
    return words % {"number": sector.number + "•" * (sector.twin or 0)}


def spot_name(name: str) -> str:
    spot = SPOTS[name]
    if spot.kind == NUMBER:
        return sector_name(spot.sectors[0])
    if spot.kind == name:
        return str(KINDS[name])
    return f"{KINDS[spot.kind]} {'·'.join(SECTOR_BY_NAME[sector].number for sector in spot.sectors)}"


def incident(event: Event, names: dict[int, str]) -> tuple[str, str, str] | None:
    """Its mark, its player and what happened, if it belongs on a report's timeline."""
    match event:
        case Goal(scorer=scorer, assist=int(assist)):
            return "goal", names[scorer], gettext("Goal, set up by %(player)s") % {"player": names[assist]}
        case Goal(scorer=scorer):
            return "goal", names[scorer], gettext("Goal")
        case Card(player=player, card=card):
            return card, names[player], str(CARDS[card])
        case Penalty(player=player, scored=scored):
            words = gettext("Penalty scored") if scored else gettext("Penalty missed")
            return "goal" if scored else "miss", names[player], words
        case SetPiece(player=player, scored=scored):
            words = gettext("Free kick scored") if scored else gettext("Free kick missed")
            return "goal" if scored else "miss", names[player], words
    return None
