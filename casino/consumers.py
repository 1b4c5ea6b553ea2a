from django.conf import settings
from django.utils import translation

from ftbl.core.database import in_database_thread
from ftbl.core.live.requests import read
from ftbl.core.live.sockets import LiveSocket, Message, now_in_milliseconds
from ftbl.core.refusals import Refused
from teams.models import Manager
from teams.selectors import team_id_of

from . import socket_requests as requests
from .feeds import TableFeed
from .rules.reasons import Reason
from .selectors import purses
from .services import betting, seats, tokens

PLAYERS_REQUESTS = ("purse", "bets", "buy", "leave", "bring-back")


class TableSocket(LiveSocket):
    """Watching and playing. docs/casino.md lists the messages."""

    team_id: int | None = None

    async def connect(self) -> None:
        self.table_id: int = self.scope["url_route"]["kwargs"]["table_id"]
        feed = await TableFeed.join(self.table_id, self.on_leaving) if settings.FTBL_CASINO else None
        if feed is None or feed.state is None:
            await self.close()
            return
        user: object = self.scope.get("user")
        if isinstance(user, Manager) and not user.is_guest:
            self.team_id = await in_database_thread(team_id_of, user.pk)
        await self.accept()
        self.tell({"type": "hello", "team": self.team_id, "now": now_in_milliseconds()})
        self.on_leaving.callback(feed.unfollow, self.outbox)
        feed.follow(self.outbox)

    async def answer(self, kind: str, request: Message) -> Message:
        if kind not in PLAYERS_REQUESTS:
            return await super().answer(kind, request)
        if self.team_id is None:
            raise Refused(Reason.NEEDS_ACCOUNT)
        return await in_database_thread(self._act, self.team_id, kind, request)

    def _act(self, team_id: int, kind: str, request: Message) -> Message:
        player = (self.table_id, team_id)
        match kind:
            case "purse":
                with translation.override(self.language):
                    return {"purse": purses.purse_at(*player), "last_result": purses.last_result(*player)}
            case "bets":
                values = read(requests.BETS, request)
                betting.set_bets(*player, values.pop("round"), **values)
            case "buy":
                tokens.buy_tokens(*player, **read(requests.BUY, request))
            case "leave":
                seats.leave(*player, **read(requests.LEAVE, request))
            case "bring-back":
                tokens.bring_back(*player)
        return {"purse": purses.purse_at(*player)}
