"""One channel-layer subscription for each process and topic, however many sockets listen."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, ClassVar

from channels.layers import BaseChannelLayer, get_channel_layer

logger = logging.getLogger(__name__)

Listener = Callable[[Any], None]
SECONDS_BETWEEN_TRIES = 1.0


def channel_layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    assert layer is not None
    return layer


class Hub:
    """While Redis is down, sockets still open: their subscriptions are made as soon as it is back."""

    running: ClassVar["Hub | None"] = None

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._listeners: dict[str, set[Listener]] = {}
        self._subscribed: set[str] = set()
        self._channel: str | None = None
        self._changing = asyncio.Lock()
        self._reader: asyncio.Task[None] | None = None
        self._repairer: asyncio.Task[None] | None = None

    @classmethod
    def current(cls) -> "Hub":
        if cls.running is None or cls.running.loop is not asyncio.get_running_loop():
            cls.running = cls()
        return cls.running

    async def subscribe(self, topic: str, listener: Listener) -> None:
        self._listeners.setdefault(topic, set()).add(listener)
        await self._update(topic)

    async def unsubscribe(self, topic: str, listener: Listener) -> None:
        self._listeners.get(topic, set()).discard(listener)
        if not self._listeners.get(topic):
            self._listeners.pop(topic, None)
            await self._update(topic)

    async def _update(self, topic: str) -> None:
        async with self._changing:
            if self._repairer:
                return
            try:
                await self._tell_the_layer(topic)
            except Exception as error:
                logger.warning("The channel layer is unreachable: %s", error)
                self._repairer = self.loop.create_task(self._repair())

    async def _repair(self) -> None:
        while out_of_step := self._subscribed ^ self._listeners.keys():
            try:
                await self._tell_the_layer(out_of_step.pop())
            except Exception:
                await asyncio.sleep(SECONDS_BETWEEN_TRIES)
        self._repairer = None

    async def _tell_the_layer(self, topic: str) -> None:
        if self._channel is None:
            self._channel = await channel_layer().new_channel()
            self._reader = self.loop.create_task(self._read(self._channel))
        if topic in self._listeners and topic not in self._subscribed:
            await channel_layer().group_add(topic, self._channel)
            self._subscribed.add(topic)
        elif topic in self._subscribed and topic not in self._listeners:
            self._subscribed.remove(topic)
            await channel_layer().group_discard(topic, self._channel)

    async def _read(self, channel: str) -> None:
        while True:
            message = await channel_layer().receive(channel)
            for listener in list(self._listeners.get(message["topic"], ())):
                try:
                    listener(message["payload"])
                except Exception:
                    logger.exception("A listener of %s failed.", message["topic"])
