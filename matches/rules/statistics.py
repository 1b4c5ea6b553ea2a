"""What each player did in a match."""

from collections import Counter
from collections.abc import Iterable

from teams.rules import SHIRTS

from .cards import RED, SECOND_YELLOW, YELLOW
from .events import Card, Event, Goal, SetPiece, Spun
from .sides import Side

PLAYER_POINTS = {
    "goals": 4,
    "assists": 2,
    "winning_chips": 1,
    "yellows": -1,
    "second_yellows": -3,
    "reds": -3,
}
PLAYER_COUNTERS = ("appearances", "points", *PLAYER_POINTS)
_CARD_COUNTS = {YELLOW: "yellows", SECOND_YELLOW: "second_yellows", RED: "reds"}


def tally(events: Iterable[Event], side: Side) -> dict[int, Counter[str]]:
    """For every shirt, its counts under the names in `PLAYER_POINTS`."""
    counts: dict[int, Counter[str]] = {shirt: Counter() for shirt in SHIRTS}
    for event in events:
        if event.side == side:
            for shirt, name in _credits(event):
                counts[shirt][name] += 1
    return counts


def player_points(counts: Counter[str]) -> int:
    return sum(PLAYER_POINTS[name] * count for name, count in counts.items())


def _credits(event: Event) -> list[tuple[int, str]]:
    match event:
        case Spun(winners=winners):
            return [(shirt, "winning_chips") for shirt in winners]
        case Goal(scorer=scorer, assist=assist):
            return [(scorer, "goals"), *([(assist, "assists")] if assist else [])]
        case SetPiece(scored=True, player=player):
            return [(player, "goals")]
        case Card(player=player, card=card):
            return [(player, _CARD_COUNTS[card])]
    return []
