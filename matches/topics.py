"""Who hears what. A draft goes only to its own seat's topic."""

from .rules.sides import Side


def match_topic(match_id: int) -> str:
    return f"match.{match_id}"


def seat_topic(match_id: int, side: Side) -> str:
    return f"match.{match_id}.{side}"
