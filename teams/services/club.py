"""What a manager changes about the club, and what staff do about an offensive one."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal

from ftbl.core import hundredths
from ftbl.core.refusals import BaseReason, Refused, gettext_noop
from teams import generation
from teams.models import Player, Team
from teams.models.team import CHANGING_ROOM
from teams.rules import NEW_SQUAD_RATING, natural_captain

from .squads import TeamReason, lock_teams, save_under_its_name

# Sent with `team`, inside the transaction, so that copies of the old names can be replaced too.
names_moderated = Signal()


class ClubReason(BaseReason):
    GOALKEEPER_AS_CAPTAIN = gettext_noop("The captain must be a field player.")
    NOT_YOUR_PLAYER = gettext_noop("That player is not in your squad.")


@transaction.atomic
def change_identity(team: Team, name: str, colour: str, trim: str) -> None:
    team = lock_teams([team.pk])[team.pk]
    team.name, team.colour, team.trim = name, colour, trim
    if not save_under_its_name(team):
        raise Refused(TeamReason.NAME_TAKEN)
    team.save(update_fields=["colour", "trim"])


@transaction.atomic
def change_squad(team: Team, names: Mapping[int, str], captain_id: int) -> None:
    """Players are known by id, so a shirt swapped in another tab renames nobody by mistake."""
    players = _locked_squad(team, *names, captain_id)
    if players[captain_id].is_goalkeeper:
        raise Refused(ClubReason.GOALKEEPER_AS_CAPTAIN)
    for player_id, name in names.items():
        players[player_id].name = name
    for player in players.values():
        player.is_captain = player.pk == captain_id
    store_squad(team, players.values())


@transaction.atomic
def swap_shirts(team: Team, one_id: int, other_id: int) -> None:
    """A captain who goes in goal hands the badge to the best field player."""
    players = _locked_squad(team, one_id, other_id)
    players[one_id].shirt, players[other_id].shirt = players[other_id].shirt, players[one_id].shirt
    keep_a_field_captain(players.values())
    store_squad(team, players.values())


@transaction.atomic
def replace_names(team: Team, players_too: bool) -> Team:
    """Give the team, and its players if asked, generated names."""
    team, dice = lock_teams([team.pk])[team.pk], Random()
    team.name = generation.team_name(dice, numbered=True)
    while not save_under_its_name(team):
        team.name = generation.team_name(dice, numbered=True)
    for player in generation.squad(NEW_SQUAD_RATING, dice) if players_too else ():
        team.players.filter(shirt=player.shirt).update(name=player.name)
    return team


@transaction.atomic
def moderate_names(team: Team, players_too: bool) -> Team:
    team = replace_names(team, players_too)
    names_moderated.send(Team, team=team)
    return team


def _locked_squad(team: Team, *named: int) -> dict[int, Player]:
    lock_teams([team.pk])
    players = Player.objects.filter(team=team).in_bulk()
    if set(named) - players.keys():
        raise Refused(ClubReason.NOT_YOUR_PLAYER)
    return players


def keep_a_field_captain(players: Collection[Player]) -> None:
    if not any(player.is_captain and not player.is_goalkeeper for player in players):
        name_natural_captain(players)


def name_natural_captain(players: Collection[Player]) -> None:
    captain = natural_captain({player.shirt: hundredths.from_decimal(player.rating) for player in players})
    for player in players:
        player.is_captain = player.shirt == captain


def store_squad(team: Team, players: Iterable[Player]) -> None:
    """All 23, in whichever shirts they now have. The caller holds the team's lock."""
    Player.objects.filter(team=team).update(shirt=F("shirt") + CHANGING_ROOM, is_captain=False)
    changed = ["shirt", "name", "rating", "is_captain"]
    Player.objects.bulk_create(players, update_conflicts=True, unique_fields=["id"], update_fields=changed)
