"""Each watched match's events, held once in each web process and handed to all of its sockets."""

import asyncio
import logging
import time
from typing import Any, ClassVar

from prometheus_client import Histogram

from ftbl.core.database import in_database_thread
from ftbl.core.live.hub import Hub
from ftbl.core.live.outbox import Outbox, Text
from ftbl.core.live.sockets import encode

from . import selectors
from .topics import match_topic

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKS = 2.0
TURN_SECONDS = Histogram("ftbl_turn_seconds", "From hearing that both slips are in to having the spins.")


class MatchFeed:
    """Every follower gets each event once and in order, whatever the channel layer loses or repeats."""

    def __init__(self, match_id: int, hub: Hub) -> None:
        self.match_id = match_id
        self.audience: selectors.Audience = {}
        self.users = 0
        self._hub = hub
        self._events: list[str] = []  # event N, as JSON, is at N - 1
        self._followers: dict[Outbox, int] = {}  # with the last event that each had before it came
        self._catching_up: set[asyncio.Task[None]] = set()
        self._confirmed_at: float | None = None
        self.opened = asyncio.create_task(self._open())

    @property
    def last_event(self) -> int:
        return len(self._events)

    def follow(self, outbox: Outbox, after: int) -> None:
        self._followers[outbox] = after
        outbox.put(self._message(after))

    def unfollow(self, outbox: Outbox) -> None:
        self._followers.pop(outbox, None)

    async def catch_up(self) -> None:
        self._take(await in_database_thread(selectors.events_after, self.match_id, self.last_event))

    async def close(self) -> None:
        await asyncio.wait([self.opened])
        await self._hub.unsubscribe(match_topic(self.match_id), self._take)

    async def _open(self) -> None:
        # Subscribing first leaves no moment in which an event is neither stored nor heard.
        await self._hub.subscribe(match_topic(self.match_id), self._take)
        self.audience = await in_database_thread(selectors.audience_of, self.match_id)
        await self.catch_up()

    def _take(self, events: list[dict[str, Any]]) -> None:
        known = self.last_event
        news = [event for event in events if event["number"] > known]
        if not news:
            return
        if news[0]["number"] > known + 1:
            task = asyncio.create_task(self.catch_up())
            self._catching_up.add(task)
            task.add_done_callback(self._catching_up.discard)
            return
        self._time_the_turn(news)
        self._events += map(encode, news)
        message = self._message(known)
        for outbox, had in self._followers.items():
            outbox.put(message if had <= known else self._message(had))

    def _message(self, after: int) -> Text:
        return Text(f'{{"type":"events","events":[{",".join(self._events[after:])}]}}')

    def _time_the_turn(self, news: list[dict[str, Any]]) -> None:
        if news[0]["type"] == "slips" and self._confirmed_at:
            TURN_SECONDS.observe(time.monotonic() - self._confirmed_at)
        self._confirmed_at = time.monotonic() if news[-1]["type"] == "confirmed" else None


class Feeds:
    _current: ClassVar["Feeds | None"] = None

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._feeds: dict[int, MatchFeed] = {}
        self._checker = asyncio.create_task(self._check_for_lost_events())

    @classmethod
    def current(cls) -> "Feeds":
        hub = Hub.current()
        if cls._current is None or cls._current._hub is not hub:
            cls._current = cls(hub)
        return cls._current

    def acquire(self, match_id: int) -> MatchFeed:
        feed = self._feeds.get(match_id)
        if feed is None:
            feed = self._feeds[match_id] = MatchFeed(match_id, self._hub)
        feed.users += 1
        return feed

    async def release(self, feed: MatchFeed) -> None:
        feed.users -= 1
        if not feed.users:
            del self._feeds[feed.match_id]
            await feed.close()

    async def _check_for_lost_events(self) -> None:
        """A gap shows that an event was lost, but nothing follows the last one. So ask, in one query."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_CHECKS)
            try:
                feeds = dict(self._feeds)
                stored = await in_database_thread(selectors.last_events, list(feeds)) if feeds else {}
                for match_id, last_event in stored.items():
                    if last_event > feeds[match_id].last_event:
                        await feeds[match_id].catch_up()
            except Exception:
                logger.exception("Could not check for lost events.")
