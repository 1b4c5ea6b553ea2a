from typing import Any
from urllib.parse import parse_qsl

from ftbl.core.database import in_database_thread
from ftbl.core.live.hub import Hub
from ftbl.core.live.requests import read
from ftbl.core.live.sockets import LiveSocket, Message, now_in_milliseconds
from ftbl.core.refusals import Refused
from teams.selectors import team_id_of

from . import selectors
from . import socket_requests as requests
from .feeds import MatchFeed
from .rules.reasons import Reason
from .rules.sides import Side
from .services import betting, ending, starting
from .topics import seat_topic

MANAGERS_REQUESTS = ("present", "draft", "fill", "suggest", "confirm", "concede")


class MatchSocket(LiveSocket):
    """Watching and betting. docs/api.md lists the messages."""

    side: Side | None = None

    async def connect(self) -> None:
        self.match_id: int = self.scope["url_route"]["kwargs"]["match_id"]
        self.feed = await MatchFeed.join(self.match_id, self.on_leaving)
        query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        after = _last_event_known(query)
        if not self.feed.audience or after is None:
            await self.close()
            return
        if query.get("as") != "spectator":
            await self._take_seat()
        await self.accept()
        self.tell({"type": "hello", "side": self.side, "now": now_in_milliseconds()})
        self.on_leaving.callback(self.feed.unfollow, self.outbox)
        self.feed.follow(self.outbox, after)
        if self.side and (
            slip := await in_database_thread(selectors.latest_own_slip, self.match_id, self.side)
        ):
            self._tell_slip(slip)

    async def answer(self, kind: str, request: Message) -> Message:
        if kind == "sync":
            self.feed.follow(self.outbox, read(requests.SYNC, request)["after"])
            return {}
        if kind not in MANAGERS_REQUESTS:
            return await super().answer(kind, request)
        if self.side is None:
            raise Refused(Reason.NOT_YOUR_MATCH)
        return await in_database_thread(self._act, kind, request)

    def _act(self, kind: str, request: Message) -> Message:
        seat = (self.match_id, team_id_of(self.manager_id))  # asked afresh, in case of a suspension
        match kind:
            case "draft":
                return {"slip": betting.save_draft(*seat, *requests.read_slip(request))}
            case "confirm":
                return {"slip": betting.confirm_slip(*seat, *requests.read_slip(request))}
            case "fill":
                return {"slip": betting.lay_for_me(*seat, **read(requests.FILL, request))}
            case "suggest":
                slip, reason = betting.suggest(*seat, **read(requests.FILL, request))
                return {"slip": slip, "reason": reason}
            case "present":
                starting.report_presence(*seat)
            case "concede":
                ending.concede(*seat)
        return {}

    async def _take_seat(self) -> None:
        user = self.scope.get("user")
        if user and user.pk:
            self.manager_id: int = user.pk
            team_id = await in_database_thread(team_id_of, user.pk)
            self.side = self.feed.audience.get(team_id or 0)
        if self.side:
            topic = seat_topic(self.match_id, self.side)
            await Hub.current().subscribe(topic, self._tell_slip)
            self.on_leaving.push_async_callback(Hub.current().unsubscribe, topic, self._tell_slip)

    def _tell_slip(self, slip: dict[str, Any]) -> None:
        self.tell({"type": "slip", "slip": slip})


def _last_event_known(query: dict[str, str]) -> int | None:
    try:
        return int(read(requests.SYNC, query)["after"])
    except Refused:
        return None
