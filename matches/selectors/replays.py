"""A match, for going over it afterwards."""

from typing import Any

from matches.models import Match

from . import history

CLOCK_EVENTS = ("clock", "confirmed")


def match_as_it_stands(match_id: int) -> Match | None:
    """Never from the match page's cache, which may not know yet that the match is over."""
    return Match.objects.defer("seed").prefetch_related("seats").filter(pk=match_id).first()


def events_to_replay(match: Match) -> list[dict[str, Any]]:
    return [event.as_data() for event in history.shown_events_of(match.pk) if event.type not in CLOCK_EVENTS]
