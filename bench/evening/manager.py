"""A manager who waits on the tournament's page, answers the call, bets slowly, and comes back for more."""

import asyncio
import random
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from matches.computer.novice import finish_slip
from matches.rules.chips import Box
from matches.rules.slips import Slip

from .browser import FAILURES, MATCH, Browser, Message, Page

CALL = re.compile(r'class="call is-live"[^>]* href="(/matches/\d+/)"')
SECONDS_TO_BET = (8, 12)
SECONDS_ON_THE_RESULT = (2, 5)


@dataclass
class Log:
    """What all the managers saw. Times are seconds since 1970, and a turn is a match and a mini-time."""

    could_bet_at: list[tuple[int, float]] = field(default_factory=list)
    seconds_to_the_table: list[float] = field(default_factory=list)  # from the call
    confirmed_at: dict[tuple[int, int], float] = field(default_factory=dict)
    turns: dict[tuple[int, int], float] = field(default_factory=dict)
    errors: Counter[str] = field(default_factory=Counter)


def shown_at(event: Message) -> float:
    return datetime.fromisoformat(event["shown_at"]).timestamp()


class Manager:
    def __init__(self, browser: Browser, tournament: str, mini_times: int, log: Log) -> None:
        self._browser = browser
        self._tournament = tournament
        self._mini_times = mini_times
        self._log = log
        self._played: set[str] = set()
        self._ids = count(1)

    async def run(self) -> None:
        match = None
        while True:
            try:
                match = await self._play(match or await self._wait_for_the_call())
            except FAILURES as error:
                self._log.errors[repr(error)[:80]] += 1
                match = None
                await asyncio.sleep(1)

    async def _wait_for_the_call(self) -> str:
        async with self._browser.visit(self._tournament) as page:
            return self._call_in(page.html) or await self._next_call(page)

    async def _next_call(self, page: Page) -> str:
        while True:
            message = await page.receive()
            if match := self._call_in("".join(message.get("parts", {}).values())):
                return match

    def _call_in(self, html: str) -> str | None:
        return next((match for match in CALL.findall(html) if match not in self._played), None)

    async def _play(self, path: str) -> str | None:
        """Returns the next match, if its call comes while the result is still on the screen."""
        called_at = time.time()
        async with self._browser.visit(path, seconds_between_pings=5) as page:
            self._log.seconds_to_the_table.append(time.time() - called_at)
            await self._send(page, {"type": "present"})
            await self._follow(page, int(MATCH.findall(path)[0]))
            self._played.add(path)
            try:
                return await asyncio.wait_for(self._next_call(page), random.uniform(*SECONDS_ON_THE_RESULT))
            except TimeoutError:
                return None

    async def _follow(self, page: Page, match_id: int) -> None:
        side, bets = "", []
        try:
            while True:
                message = await page.receive()
                side = message.get("side", side)
                if message["type"] == "refused":
                    self._log.errors[message["reasons"][0]["code"]] += 1
                for event in message.get("events", ()):
                    if event["type"] in ("full-time", "abandoned"):
                        return
                    if event["type"] == "betting":
                        bets.append(asyncio.create_task(self._bet(page, match_id, side, event)))
                    elif event["type"] == "spin":
                        turn = (match_id, event["data"]["mini_time"])
                        if turn in self._log.confirmed_at:
                            self._log.turns[turn] = time.time() - self._log.confirmed_at[turn]
        finally:
            for bet in bets:
                bet.cancel()
            await asyncio.gather(*bets, return_exceptions=True)

    async def _bet(self, page: Page, match_id: int, side: str, betting: Message) -> None:
        """A draft for the combination and for each chip, as the board sends them, and then the confirm."""
        mini_time = betting["data"]["mini_time"]
        if mini_time > self._mini_times:
            if side == "away":  # during the show, so that the worker ends the match as it does at full time
                await self._send(page, {"type": "concede"})
            return
        await asyncio.sleep(shown_at(betting) - time.time())
        if mini_time == 1:
            self._log.could_bet_at.append((match_id, time.time()))
        box = Box(**{name: tuple(left) for name, left in betting["data"]["boxes"][side].items()})
        empty = Slip(random.choice(box.combinations), nonce=random.randbytes(16).hex())
        slip = finish_slip(empty, box, random.Random())
        pause = random.uniform(*SECONDS_TO_BET) / (len(slip.bets) + 2)
        bets = sorted(slip.bets, key=lambda bet: not bet.spot.startswith("number"))
        for laid in range(len(bets) + 1):
            await asyncio.sleep(pause)
            draft = slip._replace(bets=tuple(bets[:laid]))
            await self._send(page, draft.as_data() | {"type": "draft", "mini_time": mini_time})
        await asyncio.sleep(pause)
        self._log.confirmed_at[match_id, mini_time] = time.time()
        await self._send(page, slip.as_data() | {"type": "confirm", "mini_time": mini_time})

    async def _send(self, page: Page, request: Message) -> None:
        await page.send(request | {"id": next(self._ids)})
