"""A light HTTP/1.1 client. A thousand first visits ask for 70,000 files, on the cores that the site uses."""

import asyncio
import re
from typing import NamedTuple

CONNECTIONS = 6  # as a browser opens to one site
REQUEST = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nAccept: */*\r\nAccept-Encoding: gzip, deflate\r\n"
    "Accept-Language: en-GB,en;q=0.9\r\nUser-Agent: Mozilla/5.0 (X11; Linux x86_64)\r\n{cookie}\r\n"
)
LENGTH = re.compile(rb"content-length: (\d+)")

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class BadStatus(Exception):
    pass


class Response(NamedTuple):
    head: bytes  # in lower case
    body: bytes


class Client:
    def __init__(self, port: int, cookie: str) -> None:
        self._port = port
        self._cookie = f"Cookie: {cookie}\r\n" if cookie else ""
        self._idle: list[Connection] = []
        self._free = asyncio.Semaphore(CONNECTIONS)

    async def get(self, path: str) -> Response:
        async with self._free:
            while self._idle:
                try:
                    return await self._ask(self._idle.pop(), path)
                except (asyncio.IncompleteReadError, ConnectionError):
                    pass  # the site closed it while it was idle
            return await self._ask(await asyncio.open_connection("127.0.0.1", self._port), path)

    def close_idle_connections(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _ask(self, connection: Connection, path: str) -> Response:
        reader, writer = connection
        try:
            writer.write(REQUEST.format(path=path, port=self._port, cookie=self._cookie).encode())
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            body = await reader.readexactly(int(LENGTH.findall(head)[0]))
        except BaseException:
            writer.close()
            raise
        self._idle.append(connection)
        if not head.startswith(b"http/1.1 200"):
            raise BadStatus(head[9:12].decode())
        return Response(head, body)
