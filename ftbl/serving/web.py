import socket

import uvicorn
from django.urls import get_resolver

from ftbl.core.live.sockets import MOST_BYTES

from .processes import allow_many_sockets
from .protocol import DirectWebSocket


def listen(host: str, port: int, shared: bool = False) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, reuse_port=shared)
    # Accepted sockets inherit this. Without it, a small message can wait 40 ms behind the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def web_server() -> uvicorn.Server:
    allow_many_sockets()
    config = uvicorn.Config(
        "ftbl.asgi:application",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        ws=DirectWebSocket,
        ws_per_message_deflate=False,  # it doubles the time of a broadcast and triples a socket's memory
        ws_max_size=16 * MOST_BYTES,  # room to read an oversized message and say why it is refused
        timeout_graceful_shutdown=0.4,  # type: ignore[arg-type]
    )
    config.load()
    get_resolver().url_patterns  # noqa: B018 (loaded now, and not by the first visitor)
    return uvicorn.Server(config)
