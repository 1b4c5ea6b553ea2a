"""A match, for going over it afterwards."""

from typing import Any

from matches.models import Event, Match

CLOCK_EVENTS = ("clock", "confirmed")


def match_as_it_stands(match_id: int) -> Match | None:
    """Never from the match page's cache, which may not know yet that the match is over."""
    return Match.objects.defer("seed").prefetch_related("seats").filter(pk=match_id).first()


def events_to_replay(match: Match) -> list[dict[str, Any]]:
    events = Event.objects.shown().filter(match=match).exclude(type__in=CLOCK_EVENTS)
    return [event.as_data() for event in events]
