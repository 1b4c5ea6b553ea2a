"""Reading the groups that `ftbl standings` ranks."""

from typing import NamedTuple

from ftbl.core.json_nodes import BadValue, Node
from teams.names import name_key

from .rules.formats import MOST_TEAMS
from .rules.tables import PRESETS, Result, TieBreak

MOST_GOALS = 999


class Group(NamedTuple):
    name: str
    teams: list[str]  # in the order of their lots
    results: list[Result]


def read_groups(data: object) -> tuple[tuple[TieBreak, ...], list[Group]]:
    file = Node(data)
    preset = file.get("tie_breaks", "overall")
    if name_key(preset.read(str)) not in PRESETS:
        raise preset.must_be(" or ".join(PRESETS))
    return PRESETS[name_key(preset.read(str))], [_group(group) for group in file["groups"].items()]


def _group(group: Node) -> Group:
    # A file has no lots, so the alphabet stands in: the order of the input must never matter.
    teams = sorted((team.read(str) for team in group["teams"].items()), key=name_key)
    lots = {name_key(team): lot for lot, team in enumerate(teams)}
    if len(lots) != len(teams) or not 1 <= len(teams) <= MOST_TEAMS:
        raise group["teams"].must_be(f"1 to {MOST_TEAMS} different names")
    return Group(group["name"].read(str), teams, [_result(match, lots) for match in group["matches"].items()])


def _result(match: Node, lots: dict[str, int]) -> Result:
    def team(side: str) -> int:
        if (key := name_key(match[side].read(str))) not in lots:
            raise match[side].must_be(f"one of the group's teams, not {match[side].value!r}")
        return lots[key]

    def count(node: Node) -> int:
        if not 0 <= node.read(int) <= MOST_GOALS:
            raise node.must_be(f"from 0 to {MOST_GOALS}")
        return node.read(int)

    if team("home") == team("away"):
        raise BadValue(f"{match.path} has a team playing itself")
    goals = count(match["home_goals"]), count(match["away_goals"])
    demerits = count(match.get("home_demerits", 0)), count(match.get("away_demerits", 0))
    return Result(team("home"), team("away"), goals, demerits)
