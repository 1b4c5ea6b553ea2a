import json
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
import yaml

from tests.support.commands import PROJECT, ftbl
from tests.upgrades.openapi import breaking_changes

PROMISED = yaml.safe_load((PROJECT / "docs/openapi.yaml").read_text())
TEAMS, CHALLENGES = ("paths", "/api/v1/teams/"), ("paths", "/api/v1/challenges/")
TEAM, CHALLENGE, CLOCKS = (
    ("components", "schemas", name) for name in ("Team", "Challenge", "ClockSecondsEnum")
)
REMOVED, TEXT = object(), {"type": "string"}


def changed(*path, to):
    document = deepcopy(PROMISED)
    holder = reduce(getitem, path[:-1], document)
    if to is REMOVED:
        del holder[path[-1]]
    else:
        holder[path[-1]] = to(holder[path[-1]]) if callable(to) else to
    return document


def adding(item):
    return lambda items: [*items, item]


@pytest.mark.own_servers  # on SQLite, since the ranges of integers depend on the database
def test_the_api_keeps_every_promise_of_the_schema_on_file(tmp_path):
    result = ftbl("spectacular", "--validate", "--fail-on-warn", "--format=openapi-json", data_dir=tmp_path)
    assert result.returncode == 0, result.stderr
    assert breaking_changes(PROMISED, json.loads(result.stdout)) == []


@pytest.mark.parametrize(
    ("path", "to", "complaint"),
    [
        (TEAMS, REMOVED, "GET /api/v1/teams/: removed"),
        ((*CHALLENGES, "post"), REMOVED, "POST /api/v1/challenges/: removed"),
        ((*CHALLENGES, "post", "responses", "201"), REMOVED, "201: removed"),
        ((*TEAMS, "get", "security"), [{"personalToken": []}], "needs a token"),
        ((*TEAMS, "get", "parameters"), [], "input name: removed"),
        ((*TEAM, "properties", "name"), REMOVED, "results [] name: removed"),
        ((*TEAM, "properties", "rating", "type"), "number", "rating: type changed from string to number"),
        ((*TEAM, "properties", "name", "nullable"), True, "name: may be null"),
        ((*TEAM, "required"), [], "name: may be missing"),
        ((*CLOCKS, "enum"), lambda values: [each for each in values if each != 15], "value 15 removed"),
        ((*CHALLENGE, "required"), adding("pot"), "input application/json pot: newly required"),
        ((*CHALLENGE, "properties", "pot", "maximum"), 10, "pot: tighter maximum"),
        ((*CHALLENGE, "properties", "pot", "enum"), [1], "pot: tighter enum"),
        ((*CHALLENGE, "properties", "opponent", "nullable"), False, "opponent: refuses null"),
        (
            (*TEAMS, "get", "parameters"),
            adding({"in": "query", "name": "city", "schema": TEXT, "required": True}),
            "input city: newly required",
        ),
    ],
)
def test_a_breaking_change_is_named(path, to, complaint):
    assert any(line.endswith(complaint) for line in breaking_changes(PROMISED, changed(*path, to=to)))


@pytest.mark.parametrize(
    ("path", "to"),
    [
        (("paths", "/api/v1/more/"), PROMISED["paths"]["/api/v1/challenges/"]),
        ((*TEAMS, "get", "parameters"), adding({"in": "query", "name": "city", "schema": TEXT})),
        ((*TEAMS, "get", "responses", "418"), {"description": ""}),
        ((*TEAM, "properties", "city"), TEXT),
        ((*TEAM, "required"), adding("computer_level")),
        ((*CLOCKS, "enum"), adding(7)),
        ((*CHALLENGE, "properties", "pot", "maximum"), 10**9),
        ((*CHALLENGE, "properties", "note"), {"properties": {"text": TEXT}, "required": ["text"]}),
    ],
)
def test_an_addition_breaks_nothing(path, to):
    assert breaking_changes(PROMISED, changed(*path, to=to)) == []
