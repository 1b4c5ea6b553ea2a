"""Something that sockets watch, held once in each web process for as long as any of them does."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import AsyncExitStack
from typing import Any, Self, cast

from ftbl.core.database import in_database_thread

from .hub import Hub

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKS = 2.0


class Feed(ABC):
    def __init__(self, key: int, hub: Hub) -> None:
        self.key = key
        self.users = 0
        self._hub = hub
        self._opened = asyncio.create_task(self._open())

    @classmethod
    async def join(cls, key: int, on_leaving: AsyncExitStack) -> Self:
        """The process's one feed for this key, once it has read the database."""
        feeds = _Feeds.of(cls)
        feed = feeds.acquire(key)
        on_leaving.push_async_callback(feeds.release, feed)
        await asyncio.shield(feed._opened)
        return cast(Self, feed)

    @staticmethod
    @abstractmethod
    def stored_positions(keys: Collection[int]) -> dict[int, int]:
        """How far the database has got, for each key, in one query."""

    @property
    @abstractmethod
    def topic(self) -> str: ...

    @property
    @abstractmethod
    def position(self) -> int:
        """How far this feed has got."""

    @abstractmethod
    def hear(self, payload: Any, /) -> None:
        """Take a publication, which may be repeated or follow a lost one."""

    @abstractmethod
    async def catch_up(self) -> None:
        """Read whatever is new from the database."""

    async def load(self) -> None:
        await self.catch_up()

    async def _open(self) -> None:
        # Subscribing first leaves no moment in which a change is neither stored nor heard.
        await self._hub.subscribe(self.topic, self.hear)
        await self.load()

    async def _close(self) -> None:
        await asyncio.wait([self._opened])
        await self._hub.unsubscribe(self.topic, self.hear)


class _Feeds:
    def __init__(self, kind: type[Feed], hub: Hub) -> None:
        self._kind, self._hub = kind, hub
        self._feeds: dict[int, Feed] = {}
        self._checker = asyncio.create_task(self._check_for_losses())

    @classmethod
    def of(cls, kind: type[Feed]) -> "_Feeds":
        hub = Hub.current()
        if kind not in _by_kind or _by_kind[kind]._hub is not hub:
            _by_kind[kind] = cls(kind, hub)
        return _by_kind[kind]

    def acquire(self, key: int) -> Feed:
        if key not in self._feeds:
            self._feeds[key] = self._kind(key, self._hub)
        self._feeds[key].users += 1
        return self._feeds[key]

    async def release(self, feed: Feed) -> None:
        feed.users -= 1
        if not feed.users:
            del self._feeds[feed.key]
            await feed._close()

    async def _check_for_losses(self) -> None:
        """A later publication shows that one was lost, but nothing follows the last. So ask."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_CHECKS)
            try:
                feeds = dict(self._feeds)
                stored = await in_database_thread(self._kind.stored_positions, list(feeds)) if feeds else {}
                for key, position in stored.items():
                    if position > feeds[key].position:
                        await feeds[key].catch_up()
            except Exception:
                logger.exception("Could not check for lost publications.")


_by_kind: dict[type[Feed], _Feeds] = {}
