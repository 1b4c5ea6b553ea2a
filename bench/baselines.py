"""What the product is measured against. Each repeats any message to every socket.

`python -m bench.baselines stock|floor PORT`
"""

import asyncio
import os
import sys
from typing import Any

import uvicorn
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from websockets.asyncio.server import ServerConnection, broadcast, serve

GREETING = "joined"


class StockConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.channel_layer.group_add("match", self.channel_name)
        await self.accept()
        await self.send(GREETING)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.channel_layer.group_send("match", {"type": "event", "text": text_data})

    async def event(self, message: dict[str, Any]) -> None:
        await self.send(message["text"])


def stock(port: int) -> None:
    # Without these two, redis-py's defaults drop idle sockets after 5 s and fail past 100 commands at once.
    host = {"address": os.environ["REDIS_URL"], "socket_timeout": None, "max_connections": 1000}
    layer = {"BACKEND": "channels_redis.core.RedisChannelLayer", "CONFIG": {"hosts": [host]}}
    settings.configure(CHANNEL_LAYERS={"default": layer})
    uvicorn.run(
        StockConsumer.as_asgi(), port=port, lifespan="off", log_level="error", ws_per_message_deflate=False
    )


async def floor(port: int) -> None:
    everyone: set[ServerConnection] = set()

    async def join(socket: ServerConnection) -> None:
        everyone.add(socket)
        await socket.send(GREETING)
        async for message in socket:
            broadcast(everyone, message)

    async with serve(join, "127.0.0.1", port, compression=None) as server:
        await server.serve_forever()


if __name__ == "__main__":
    if sys.argv[1] == "stock":
        stock(int(sys.argv[2]))
    else:
        asyncio.run(floor(int(sys.argv[2])))
