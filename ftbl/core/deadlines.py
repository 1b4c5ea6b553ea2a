"""The kinds of deadline that apps register with the sweeper."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from .jobs import Job
from .models import Heartbeat

OUTAGE_AFTER = timedelta(seconds=5)

Due = tuple[datetime, Job]


@dataclass(frozen=True, slots=True)
class DeadlineKind:
    due_by: Callable[[datetime], Iterable[Due]]
    after_outage: Callable[[], None] = lambda: None


registered: dict[str, DeadlineKind] = {}


def register(name: str, kind: DeadlineKind) -> None:
    registered[name] = kind


def sweeper_is_running(now: datetime) -> bool:
    return Heartbeat.objects.filter(at__gt=now - OUTAGE_AFTER).exists()


def beat(now: datetime) -> None:
    if not Heartbeat.objects.update(at=now):
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": now})


def mark_outage() -> None:
    """Have the next sweep give time back, however short the interruption was."""
    Heartbeat.objects.all().delete()
