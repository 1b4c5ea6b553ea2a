"""What every socket of the site shares: limits, JSON requests with ids, refusals and the time."""

import asyncio
import json
import logging
import time
from contextlib import AsyncExitStack, suppress
from functools import cached_property
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import gettext
from prometheus_client import Gauge

from ftbl.core.refusals import BaseReason, Refused, gettext_noop

from .outbox import DIRECT_OUTBOX, AsgiOutbox, Outbox, Text

logger = logging.getLogger(__name__)

MOST_BYTES = 4096
MOST_AT_ONCE = 60
MOST_A_SECOND = 20
MOST_REFUSED_AS_FLOOD = 40
POLICY_VIOLATION = 1008

OPEN_SOCKETS = Gauge("ftbl_sockets", "Sockets open on this process.")

Message = dict[str, Any]


class SocketReason(BaseReason):
    MALFORMED = gettext_noop("The message was not understood: %(cause)s")
    TOO_LARGE = gettext_noop("A message may be at most 4 KB.")
    TOO_FAST = gettext_noop("Too many messages. Wait a moment and try again.")
    SERVER_ERROR = gettext_noop("Something went wrong on our side. Please try again.")


def encode(message: object) -> str:
    return json.dumps(message, separators=(",", ":"))


def now_in_milliseconds() -> int:
    return round(time.time() * 1000)


class LiveSocket(AsyncWebsocketConsumer):
    on_leaving: AsyncExitStack

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._allowance, self._allowance_at, self._flooded = float(MOST_AT_ONCE), time.monotonic(), 0
        self.scope, self.base_send, self.outbox = scope, send, _outbox_for(scope, send)
        async with AsyncExitStack() as self.on_leaving:
            self.on_leaving.callback(self.outbox.close)
            # Not the stock loop, which costs each socket a channel, and each message a task and a thread hop.
            with OPEN_SOCKETS.track_inprogress(), suppress(StopConsumer, asyncio.CancelledError):
                while True:
                    message = await receive()
                    await getattr(self, get_handler_name(message))(message)

    async def answer(self, kind: str, request: Message) -> Message:
        """Act on a request, and return what its acknowledgement should carry."""
        raise Refused(SocketReason.MALFORMED, cause=gettext("unknown type."))

    @cached_property
    def language(self) -> str:
        """The one that this visitor's pages are in. No middleware chooses it for a socket."""
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        request = HttpRequest()
        request.COOKIES = parse_cookie(headers.get(b"cookie", ""))
        request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", "")
        return translation.get_language_from_request(request)

    def tell(self, message: Message) -> None:
        self.outbox.put(Text(encode(message)))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        within_allowance = self._take_allowance()
        if self._flooded > MOST_REFUSED_AS_FLOOD:
            await self.close(POLICY_VIOLATION)
            raise StopConsumer
        request: Message = {}
        try:
            request = _parse(text_data)
            if not within_allowance:
                raise Refused(SocketReason.TOO_FAST)
            reply = await self._reply_to(request)
        except Refused as refusal:
            reply = self._refusal(refusal)
        except Exception:
            logger.exception("A socket request failed.")
            reply = self._refusal(Refused(SocketReason.SERVER_ERROR))
        self.tell(reply | {"id": request.get("id")})

    async def _reply_to(self, request: Message) -> Message:
        kind = request.get("type")
        if not isinstance(kind, str):
            raise Refused(SocketReason.MALFORMED, cause=gettext("it has no type."))
        if kind == "ping":
            return {"type": "pong", "now": now_in_milliseconds()}
        return {"type": "ack"} | await self.answer(kind, request)

    def _refusal(self, refusal: Refused) -> Message:
        with translation.override(self.language):
            return {"type": "refused", "reasons": refusal.as_data(gettext)}

    def _take_allowance(self) -> bool:
        now = time.monotonic()
        self._allowance = min(MOST_AT_ONCE, self._allowance + (now - self._allowance_at) * MOST_A_SECOND)
        self._allowance_at = now
        if self._allowance == MOST_AT_ONCE:
            self._flooded = 0
        if self._allowance < 1:
            self._flooded += 1
            return False
        self._allowance -= 1
        return True


def _outbox_for(scope: Any, send: Any) -> Outbox:
    if direct := scope.get("extensions", {}).get(DIRECT_OUTBOX):
        outbox: Outbox = direct["outbox"]
        return outbox
    this_socket = asyncio.current_task()
    assert this_socket is not None
    return AsgiOutbox(lambda text: send({"type": "websocket.send", "text": text}), this_socket.cancel)


def _parse(text: str | None) -> Message:
    if text is None:
        raise Refused(SocketReason.MALFORMED, cause=gettext("it must be text."))
    if len(text.encode()) > MOST_BYTES:
        raise Refused(SocketReason.TOO_LARGE)
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise Refused(SocketReason.MALFORMED, cause=gettext("it must be a JSON object."))
    if not isinstance(request.get("id"), str | int | None):
        raise Refused(SocketReason.MALFORMED, cause=gettext("its id must be text or a whole number."))
    return request
