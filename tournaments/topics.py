"""The keys by which open pages hear of a change."""

TOURNAMENTS = "tournaments"


def tournament_key(tournament_id: int) -> str:
    """For every change to it."""
    return f"tournament.{tournament_id}"


def terms_key(tournament_id: int) -> str:
    """For the rarer changes that concern each entrant: its status, its times, and whether it is full."""
    return f"tournament.{tournament_id}.terms"


def entries_key(team_id: int) -> str:
    """For a team's entering or leaving any tournament."""
    return f"team.{team_id}.entries"


def entry_key(entry_id: int) -> str:
    """For one entry's fixtures."""
    return f"entry.{entry_id}"
