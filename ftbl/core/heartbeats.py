"""Telling our own downtime from a manager's absence."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from .models import Heartbeat

SWEEPER, NO_WEB = "sweeper", "no-web"
WEB_BEATS_EVERY = timedelta(seconds=0.25)
WEB_IS_LATE_AFTER = timedelta(seconds=0.75)
SWEEPER_IS_LATE_AFTER = timedelta(seconds=2.5)
OUTAGE_AFTER = timedelta(seconds=4)
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def beat(name: str, now: datetime) -> None:
    if not Heartbeat.objects.filter(name=name).update(at=now):
        Heartbeat.objects.update_or_create(name=name, defaults={"at": now})


def mark_outage(name: str = SWEEPER) -> None:
    """Have the next sweep give time back, however short the interruption was."""
    beat(name, LONG_AGO)


def sweeper_is_running(now: datetime) -> bool:
    return Heartbeat.objects.filter(name=SWEEPER, at__gt=now - OUTAGE_AFTER).exists()


def site_is_steady(now: datetime) -> bool:
    """Only then may a deadline be held against a person."""
    return all(
        now - at <= (SWEEPER_IS_LATE_AFTER if name == SWEEPER else WEB_IS_LATE_AFTER)
        for name, at in Heartbeat.objects.values_list("name", "at")
    )


def forget_web_processes() -> None:
    """For a site that is one process again. Any web process that is alive simply beats anew."""
    Heartbeat.objects.exclude(name=SWEEPER).delete()


def recover(now: datetime, give_time_back: Callable[[], None], after_a_failure: bool) -> None:
    """If some part was down, give time back once a web process is there to take bets."""
    beats = dict(Heartbeat.objects.values_list("name", "at"))
    dead = {name for name, at in beats.items() if now - at > OUTAGE_AFTER}
    webs = beats.keys() - {SWEEPER}
    if webs and webs <= dead:
        mark_outage(NO_WEB)  # which never beats, so it is remembered even if the same processes return
    elif dead or after_a_failure:
        give_time_back()
        Heartbeat.objects.filter(name__in=dead - {SWEEPER}, at__lt=now - OUTAGE_AFTER).delete()
