"""A crowd waits its turn here. Let in at once, it would wait for the database's pool, which gives up."""

import asyncio
from collections.abc import Awaitable, Callable
from weakref import WeakKeyDictionary

from django.http import HttpRequest, HttpResponseBase
from django.utils.decorators import async_only_middleware

MOST_AT_ONCE = 20

Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


@async_only_middleware
def take_turns(get_response: Handler) -> Handler:
    turns: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()

    async def in_turn(request: HttpRequest) -> HttpResponseBase:
        if request.path_info == "/healthz":
            return await get_response(request)
        async with turns.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(MOST_AT_ONCE)):
            return await get_response(request)

    return in_turn
