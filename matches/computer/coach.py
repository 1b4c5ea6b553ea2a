"""Why the expert lays what it does, in one sentence."""

from django.contrib.humanize.templatetags.humanize import apnumber
from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext

from ftbl.core import hundredths
from matches.rules.odds import Odds, odds_of
from matches.rules.sides import Side
from matches.rules.slips import Slip
from matches.rules.state import POINTS_FOR_A_GOAL
from matches.rules.table import SECTORS
from matches.rules.view import View

from .position import Position

FEW_SECTORS = 5
MANY_SECTORS = 12


def reason_for(slip: Slip, view: View, side: Side) -> str:
    position = Position.of(view, side)
    odds = odds_of(slip.bets, position.points)
    parts = {"situation": _situation(position), "advice": _advice(slip, odds, position)}
    return str(capfirst(gettext("%(situation)s: %(advice)s.") % parts))


def _situation(position: Position) -> str:
    left = position.to_play
    if position.lead > 0:
        words = ngettext("%(goals)s up with %(left)s to play", "%(goals)s up with %(left)s to play", left)
    elif position.lead < 0:
        words = ngettext("%(goals)s down with %(left)s to play", "%(goals)s down with %(left)s to play", left)
    else:
        words = ngettext("level with %(left)s to play", "level with %(left)s to play", left)
    return words % {"goals": apnumber(abs(position.lead)), "left": apnumber(left)}


def _advice(slip: Slip, odds: Odds, position: Position) -> str:
    covered = len(SECTORS) - odds.blank
    figures = {
        "needed": f"{hundredths.to_decimal(POINTS_FOR_A_GOAL - position.points).normalize():f}",
        "goal": odds.goal,
        "sectors": len(SECTORS),
    }
    if len(slip.bets) == 1 and position.to_play > 1:
        return gettext("spend the single chip now, and keep the big combinations for later")
    if odds.goal > FEW_SECTORS and position.lead < 0 and covered < MANY_SECTORS:
        return gettext("narrow the bets, so that %(goal)d sectors in %(sectors)d bring a goal") % figures
    if odds.goal > FEW_SECTORS:
        return (
            gettext("you need %(needed)s more for a goal, and %(goal)d sectors in %(sectors)d bring it")
            % figures
        )
    if covered >= MANY_SECTORS:
        return gettext("cover plenty, and collect some of the %(needed)s points that a goal needs") % figures
    if covered <= FEW_SECTORS and odds.goal:
        return gettext("go for numbers")
    return gettext("bet narrowly, for one big step toward the %(needed)s points that a goal needs") % figures
