import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

MOST_WAITING = 256


class Outbox:
    """A socket's unsent messages, in order. Whoever puts one in never waits for the reader."""

    __slots__ = ("_on_overflow", "_send", "_waiting", "_writer")

    def __init__(self, send: Callable[[str], Awaitable[None]], on_overflow: Callable[[], object]) -> None:
        self._send = send
        self._on_overflow = on_overflow
        self._waiting: deque[str] | None = deque()
        self._writer: asyncio.Task[None] | None = None

    def put(self, text: str) -> None:
        if self._waiting is None:
            return
        if len(self._waiting) >= MOST_WAITING:
            self.close()
            self._on_overflow()
            return
        self._waiting.append(text)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    def close(self) -> None:
        self._waiting = None
        if self._writer:
            self._writer.cancel()

    async def _write(self) -> None:
        try:
            while self._waiting:
                await self._send(self._waiting.popleft())
        except (OSError, RuntimeError):  # how ASGI servers report a socket that has closed
            self._waiting = None
        finally:
            self._writer = None
