"""Database connections for threads that outlive a request."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")

# Channels' own helper runs every socket's queries on one thread, where one wait for a lock stalls them all.
_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="database")


def release_connection() -> None:
    """Hand a pooled connection back. SQLite's is kept, since opening one costs more than most queries."""
    if connection.vendor != "sqlite":
        connection.close()


async def in_database_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def call() -> T:
        try:
            return function(*args, **kwargs)
        finally:
            release_connection()

    return await asyncio.get_running_loop().run_in_executor(_threads, call)
