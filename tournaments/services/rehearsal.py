"""What an action would change, found by doing it and rolling it back: so a preview cannot be wrong."""

from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction

from tournaments.competition import Competition
from tournaments.models import Tournament

from .locking import locked_tournament


class Rehearsal(NamedTuple):
    before: Competition
    after: Competition


def rehearse(tournament_id: int, action: Callable[[], object]) -> Rehearsal:
    with transaction.atomic():
        with locked_tournament(tournament_id):
            before = _as_it_stands(tournament_id)
        action()
        after = _as_it_stands(tournament_id)
        transaction.set_rollback(True)
    return Rehearsal(before, after)


def _as_it_stands(tournament_id: int) -> Competition:
    competition = Competition(Tournament.objects.select_related("champion").get(pk=tournament_id))
    competition.fixtures  # noqa: B018 (read now, while this state lasts)
    return competition
