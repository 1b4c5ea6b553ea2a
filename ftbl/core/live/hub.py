"""One channel-layer subscription for each process and topic, however many sockets listen."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, ClassVar

from channels.layers import BaseChannelLayer, get_channel_layer

logger = logging.getLogger(__name__)

Listener = Callable[[Any], None]


def channel_layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    assert layer is not None
    return layer


class Hub:
    running: ClassVar["Hub | None"] = None

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._listeners: dict[str, set[Listener]] = {}
        self._changing = asyncio.Lock()
        self._channel = self.loop.create_task(channel_layer().new_channel())
        self._reader = self.loop.create_task(self._read())

    @classmethod
    def current(cls) -> "Hub":
        if cls.running is None or cls.running.loop is not asyncio.get_running_loop():
            cls.running = cls()
        return cls.running

    async def subscribe(self, topic: str, listener: Listener) -> None:
        async with self._changing:
            if topic not in self._listeners:
                await channel_layer().group_add(topic, await self._channel)
            self._listeners.setdefault(topic, set()).add(listener)

    async def unsubscribe(self, topic: str, listener: Listener) -> None:
        async with self._changing:
            listeners = self._listeners.get(topic, set())
            listeners.discard(listener)
            if not listeners and self._listeners.pop(topic, None) is not None:
                await channel_layer().group_discard(topic, await self._channel)

    async def _read(self) -> None:
        channel = await self._channel
        while True:
            message = await channel_layer().receive(channel)
            for listener in list(self._listeners.get(message["topic"], ())):
                try:
                    listener(message["payload"])
                except Exception:
                    logger.exception("A listener of %s failed.", message["topic"])
