"""When a tournament next needs looking at."""

from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from ftbl.core.deadlines import AT_ONCE, Due
from ftbl.core.failures import isolated
from ftbl.core.jobs import Job, queue_after_commit
from tournaments.models import Fixture, Tournament

from .locking import Locked, locked_tournament

LOST_AFTER = timedelta(seconds=10)
TABLES_OPEN = timedelta(seconds=30)  # before a kick-off, so that managers are there for it
TIME_TO_COME_BACK = timedelta(seconds=30)


def look_again(locked: Locked) -> None:
    locked.tournament.due_at = locked.now + LOST_AFTER
    queue_after_commit(_advance(locked.tournament.pk))


def schedule_start(locked: Locked) -> None:
    """For a tournament that has not started, after anything that might let it."""
    tournament = locked.tournament
    tournament.due_at = None if tournament.status == Tournament.Status.DRAFT else opens_at(tournament)
    if tournament.due_at and tournament.due_at <= locked.now:
        look_again(locked)


def opens_at(tournament: Tournament) -> datetime | None:
    """When its first tables open. While it has a free place, entries and the draw wait for the start."""
    if tournament.starts_at is None:
        return None
    has_room = tournament.is_before_draw and tournament.entries.count() < tournament.field_size
    return tournament.starts_at if has_room else tournament.starts_at - TABLES_OPEN


def on_match_finished(match_id: int, **_: Any) -> None:
    for tournament_id in Fixture.objects.filter(match=match_id).values_list("tournament", flat=True):
        queue_after_commit(_advance(tournament_id))


def steps_due_by(until: datetime) -> list[Due]:
    timed = Tournament.objects.filter(due_at__lte=until).values_list("due_at", "pk")
    unheard = Fixture.objects.filter(status=Fixture.Status.LIVE, match__ended_at__isnull=False).order_by()
    return [(due_at, _advance(pk)) for due_at, pk in timed if due_at] + [
        (AT_ONCE, _advance(pk)) for pk in unheard.values_list("tournament", flat=True)
    ]


def hold_kick_offs() -> None:
    """A round that fell due while the site was down waits until managers can be back."""
    for pk in list(Tournament.objects.filter(due_at__lte=timezone.now()).values_list("pk", flat=True)):
        with isolated(_advance(pk)), locked_tournament(pk) as locked:
            tournament = locked.tournament
            tournament.due_at = locked.now + TIME_TO_COME_BACK
            if tournament.kick_off_at:
                tournament.kick_off_at = tournament.due_at


def _advance(tournament_id: int) -> Job:
    return Job("tournaments.advance", (tournament_id,))
