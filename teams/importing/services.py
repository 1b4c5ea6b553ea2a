"""Saving a fitted squad. A team keeps its `Player` rows, since statistics are keyed by them."""

from collections.abc import Iterable, Sequence

from django.db import transaction

from ftbl.core import hundredths
from teams.generation import NewPlayer
from teams.models import Player, Team
from teams.names import name_key
from teams.services import lock_teams, move_ratings
from teams.services.club import keep_a_field_captain, name_natural_captain, store_squad


@transaction.atomic
def import_names(team: Team, squad: Sequence[NewPlayer]) -> None:
    lock_teams([team.pk])
    store_squad(team, as_imported(team.players.all(), squad))


def import_with_ratings(team: Team, squad: Sequence[NewPlayer], level: str = "") -> None:
    """For a computer team, whose lock the caller holds."""
    team.computer_level = level or team.computer_level
    team.save(update_fields=["computer_level"])
    players = as_imported(team.players.all(), squad)
    for player, new in zip(players, squad, strict=True):
        player.rating = hundredths.to_decimal(new.rating)
    name_natural_captain(players)
    store_squad(team, players)
    move_ratings(team, {})


def as_imported(present: Iterable[Player], squad: Sequence[NewPlayer]) -> list[Player]:
    """The players as they would be, unsaved. One whose name is listed moves; the others are renamed."""
    spare = list(present)
    keys = {player.pk: name_key(player.name) for player in spare}
    wanted = {new.shirt: name_key(new.name) for new in squad}
    wearers: dict[int, Player] = {}
    for by_name, by_shirt in ((True, True), (True, False), (False, True), (False, False)):
        for shirt in sorted(wanted.keys() - wearers.keys()):
            for player in spare:
                if (not by_name or keys[player.pk] == wanted[shirt]) and (
                    not by_shirt or player.shirt == shirt
                ):
                    wearers[shirt] = player
                    spare.remove(player)
                    break
    players = [wearers[new.shirt] for new in squad]
    for player, new in zip(players, squad, strict=True):
        player.shirt, player.name = new.shirt, new.name
    keep_a_field_captain(players)
    return players
