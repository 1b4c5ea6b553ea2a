"""When rounds kick off."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from ftbl.core.refusals import Refused
from matches.rules.state import FULL_TIME

from .reasons import Reason

LONGEST_SHOW = timedelta(seconds=10)


def to_utc(local: datetime, zone: str) -> datetime:
    """A time that the clocks repeat means its first occurrence."""
    moment = local.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)
    if moment.astimezone(ZoneInfo(zone)).replace(tzinfo=None) != local:
        raise Refused(Reason.SKIPPED_TIME, time=f"{local:%Y-%m-%d %H:%M}", zone=zone)
    return moment


def match_length(clock_seconds: int) -> timedelta:
    """Without extra time, if every clock runs to its end."""
    return FULL_TIME * (timedelta(seconds=clock_seconds) + LONGEST_SHOW)


def kick_off_time(set_time: datetime | None, last_round_ended: datetime, rest: timedelta) -> datetime:
    """A round waits for the one before it. A set time that was missed gives way to the break."""
    return set_time if set_time and set_time > last_round_ended else last_round_ended + rest


def expected_times(
    first: datetime, set_times: Sequence[datetime | None], match: timedelta, rest: timedelta
) -> list[datetime]:
    """The first round's time, and one for each later round, set or not."""
    times = [first]
    for set_time in set_times:
        times.append(kick_off_time(set_time, times[-1] + match, rest))
    return times
