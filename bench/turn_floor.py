"""The least that a turn can cost: a bare asyncio and psycopg server with its commits and its bytes.

`python -m bench.turn_floor PORT SCRIPT`, where the file SCRIPT holds the steps of one real turn as JSON.
"""

import asyncio
import json
import os
import sys
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from typing import TypedDict

import psycopg
import uvloop
from websockets.asyncio.server import ServerConnection, serve

CONNECTIONS = 4


class Step(TypedDict):
    sender: int  # 0 is home, and 1 is away
    request: str
    commits: list[str]  # what each of them stores
    replies: list[list[str]]  # to home, and to away


async def floor(port: int, script: list[Step]) -> None:
    pool: asyncio.Queue[psycopg.AsyncConnection] = asyncio.Queue()
    for _ in range(CONNECTIONS):
        database = await psycopg.AsyncConnection.connect(os.environ["DATABASE_URL"], autocommit=True)
        await database.execute("CREATE TABLE IF NOT EXISTS floor (id bigserial PRIMARY KEY, content text)")
        pool.put_nowait(database)
    tables: dict[str, list[ServerConnection]] = defaultdict(list)

    async def seat(socket: ServerConnection) -> None:
        assert socket.request is not None
        table = tables[socket.request.path]
        steps = cycle([step for step in script if step["sender"] == len(table)])
        table.append(socket)
        async for _ in socket:
            step, database = next(steps), await pool.get()
            for content in step["commits"]:
                await database.execute("INSERT INTO floor (content) VALUES (%s)", [content], prepare=True)
            pool.put_nowait(database)
            for listener, replies in zip(table, step["replies"], strict=True):
                for reply in replies:
                    await listener.send(reply)

    async with serve(seat, "127.0.0.1", port, compression=None) as server:
        await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(floor(int(sys.argv[1]), json.loads(Path(sys.argv[2]).read_text())))
