"""What open pages are told about teams and their managers."""

from typing import Any

from ftbl.core.live.changes import announce_change
from ftbl.core.live.visitors import manager_key

from .models import Manager

LOBBY = "lobby"


def team_key(team_id: int) -> str:
    """For the team's matches, and the challenges that it has made."""
    return f"team.{team_id}"


def announce_account_change(manager_id: int) -> None:
    """Its sockets close, and connect again with whatever rights are left."""
    announce_change(manager_key(manager_id), LOBBY)


def on_manager_saved(instance: Manager, created: bool = False, update_fields: Any = None, **_: Any) -> None:
    if not created and update_fields != {"last_login"}:
        announce_account_change(instance.pk)
