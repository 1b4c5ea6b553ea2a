"""From any number of listed players to 23, with the goalkeepers in 1, 22 and 23."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext as _

from ftbl.core import hundredths
from ftbl.core.refusals import Refused
from teams import generation
from teams.generation import NewPlayer
from teams.names import name_key
from teams.rules import GOALKEEPERS, NEW_SQUAD_RATING, SHIRTS, team_rating

from .listing import Listed
from .reasons import Reason

_FIELD_SHIRTS = frozenset(SHIRTS) - GOALKEEPERS


class Squad(NamedTuple):
    team: str
    players: list[NewPlayer]
    changes: list[str]


def fit(listed: Sequence[Listed], team: str = "", with_ratings: bool = False) -> Squad:
    _refuse_shared_shirts(listed)
    wearers = _hand_out_shirts(listed)
    shirts = {player.row.number: shirt for shirt, player in wearers.items()}
    changes = [change for player in listed if (change := _change(player, shirts.get(player.row.number)))]
    if all(player.is_goalkeeper is None for player in listed):
        changes.insert(0, _("No positions are given, so shirts 1, 22 and 23 are the goalkeepers."))

    ratings = [player.rating for player in wearers.values() if player.rating]
    usual = team_rating(ratings) if ratings else NEW_SQUAD_RATING
    if with_ratings and len(ratings) < len(SHIRTS):
        changes.append(_("Players without a rating get %(rating)s.") % {"rating": hundredths.to_text(usual)})

    players = [NewPlayer(shirt, player.name, player.rating or usual) for shirt, player in wearers.items()]
    empty = [shirt for shirt in SHIRTS if shirt not in wearers]
    for shirt, name in zip(empty, _nicknames(team, wearers.values()), strict=False):
        players.append(NewPlayer(shirt, name, usual))
        changes.append(_("%(name)s is made up to fill shirt %(shirt)d.") % {"name": name, "shirt": shirt})
    return Squad(team, sorted(players), changes)


def _refuse_shared_shirts(listed: Sequence[Listed]) -> None:
    rows: dict[int, int] = {}
    for player in listed:
        row = player.row.number
        if player.shirt is not None and (first := rows.setdefault(player.shirt, row)) != row:
            raise Refused(Reason.SHIRT_TWICE, first=first, row=row, shirt=player.shirt)


def _hand_out_shirts(listed: Sequence[Listed]) -> dict[int, Listed]:
    """Goalkeepers choose first. Whoever can keep a shirt does, and the lower numbers take what is left."""
    wearers: dict[int, Listed] = {}
    in_order = sorted(listed, key=lambda player: (player.shirt is None, player.shirt))
    for goalkeepers in (True, False):
        moving = []
        for player in (each for each in in_order if bool(each.is_goalkeeper) is goalkeepers):
            if player.shirt is not None and player.shirt in _shirts_for(player) - wearers.keys():
                wearers[player.shirt] = player
            else:
                moving.append(player)
        for player in moving:
            if free := _shirts_for(player) - wearers.keys():
                wearers[min(free)] = player
    return wearers


def _shirts_for(player: Listed) -> frozenset[int]:
    if player.is_goalkeeper is None:
        return frozenset(SHIRTS)
    return GOALKEEPERS if player.is_goalkeeper else _FIELD_SHIRTS


def _change(player: Listed, shirt: int | None) -> str:
    if shirt is None and player.is_goalkeeper:
        words = _("%(name)s is left out: a squad has three goalkeepers.")
    elif shirt is None:
        words = _("%(name)s is left out: a squad has 20 field players.")
    elif player.shirt is None:
        words = _("%(name)s has no number, and gets %(new)d.")
    elif shirt == player.shirt:
        return ""
    elif player.is_goalkeeper:
        words = _("%(name)s moves from %(old)d to %(new)d, a goalkeeper’s shirt.")
    elif player.shirt in GOALKEEPERS:
        words = _("%(name)s moves from %(old)d to %(new)d, since %(old)d is a goalkeeper’s shirt.")
    else:
        words = _("%(name)s moves from %(old)d to %(new)d, since shirts run from 1 to 23.")
    return words % {"name": player.name, "old": player.shirt, "new": shirt}


def _nicknames(team: str, players: Collection[Listed]) -> list[str]:
    """Seeded, so that a dry run shows the names that the import will give."""
    taken = {name_key(player.name) for player in players}
    made_up = generation.squad(NEW_SQUAD_RATING, Random(name_key(team)))
    return [player.name for player in made_up if name_key(player.name) not in taken]
