"""Typed values out of untrusted JSON, with the place named when one is wrong."""

import re
from dataclasses import dataclass
from typing import TypeVar

from ftbl.core import hundredths
from teams.rules import GOALKEEPERS, LOWEST_RATING, SHIRTS

from ..slips import Bet, Slip
from ..state import TeamSheet

T = TypeVar("T")
_TYPE_NAMES = {dict: "an object", list: "a list", str: "text", int: "a whole number", bool: "true or false"}


class BadRecord(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Node:
    """A value of the record, and where it stands."""

    value: object
    path: str = ""

    def __getitem__(self, key: str) -> "Node":
        members = self.read(dict)
        path = f"{self.path}.{key}".lstrip(".")
        if key not in members:
            raise BadRecord(f"{path} is missing")
        return Node(members[key], path)

    def items(self) -> list["Node"]:
        return [Node(item, f"{self.path}[{index}]") for index, item in enumerate(self.read(list))]

    def read(self, kind: type[T]) -> T:
        if type(self.value) is not kind:
            raise self.must_be(_TYPE_NAMES[kind])
        return self.value

    def matching(self, pattern: str, description: str) -> str:
        if not re.fullmatch(pattern, text := self.read(str)):
            raise self.must_be(description)
        return text

    def must_be(self, description: str) -> BadRecord:
        return BadRecord(f"{self.path or 'the record'} must be {description}")


def read_team(team: Node) -> TeamSheet:
    rating = hundredths.from_decimal(
        team["rating"].matching(r"[0-9]{1,6}\.[0-9]{2}", 'a rating like "50.00"')
    )
    if rating < LOWEST_RATING:
        raise team["rating"].must_be("at least 1.00")
    captain = team["captain"].read(int)
    if captain not in SHIRTS or captain in GOALKEEPERS:
        raise team["captain"].must_be("a field player's shirt, 2 to 21")
    return TeamSheet(team["name"].read(str), rating, captain)


def read_slip(slip: Node) -> Slip:
    bets = tuple(Bet(bet["chip"].read(str), bet["spot"].read(str)) for bet in slip["bets"].items())
    return Slip(slip["combination"].read(int), bets, slip["nonce"].read(str), slip["auto"].read(bool))
