import socket

import uvicorn

from ftbl.core.live.sockets import MOST_BYTES


def listen(host: str, port: int) -> socket.socket:
    listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    # Accepted sockets inherit this. Without it, a small message can wait 40 ms behind the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def web_server() -> uvicorn.Server:
    config = uvicorn.Config(
        "ftbl.asgi:application",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_per_message_deflate=False,  # it doubles the time of a broadcast and triples a socket's memory
        ws_max_size=16 * MOST_BYTES,  # room to read an oversized message and say why it is refused
        timeout_graceful_shutdown=0.4,  # type: ignore[arg-type]
    )
    config.load()
    return uvicorn.Server(config)
