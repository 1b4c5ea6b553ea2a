"""Uvicorn's WebSocket protocol, with a way to write a broadcast that was framed once."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from ftbl.core.live.outbox import DIRECT_OUTBOX, MOST_UNREAD_BYTES, Text


class DirectWebSocket(WebSocketsSansIOProtocol):
    """It is its own outbox, and the transport's buffer is the bounded queue.

    Through ASGI, each socket costs a task switch and its own copy of the frame, which is most of a broadcast.
    """

    async def run_asgi(self) -> None:
        extensions: Any = self.scope["extensions"]
        extensions[DIRECT_OUTBOX] = {"outbox": self}
        self.request.headers.clear()  # the scope has its own copy, and a socket lives for a long time
        await super().run_asgi()

    def put(self, text: Text) -> None:
        transport = self.transport
        if self.conn.state is State.OPEN and not transport.is_closing():
            if transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
                transport.abort()
            else:
                transport.write(text.frame)

    def close(self) -> None:
        """Uvicorn closes the transport, but would wait for ever on a reader who has stopped."""
        if self.transport.get_write_buffer_size():
            self.transport.abort()
