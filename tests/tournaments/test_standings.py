import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.support.cases import CASES, load

MATCH = {"home": "A", "away": "[b]", "home_goals": 1, "away_goals": 1}


def standings(path, *flags):
    call_command("standings", str(path), *flags, stdout=(out := StringIO()))
    return out.getvalue()


def file_with(tmp_path, match=MATCH, teams=("[b]", "A"), **top):
    (path := tmp_path / "groups.json").write_text(
        json.dumps({"groups": [{"name": "G", "teams": teams, "matches": [match]}]} | top)
    )
    return path


@pytest.mark.parametrize("path", sorted((CASES / "groups").glob("*.json")), ids=lambda path: path.stem)
def test_each_preset_gives_its_order(path):
    expected = [{"name": group["name"], "order": group["order"]} for group in load(path)["groups"]]
    assert json.loads(standings(path, "--json"))["groups"] == expected


def test_the_table_names_the_tie_break_and_names_stay_text(tmp_path):
    printed = standings(file_with(tmp_path, MATCH | {"home": " a ", "away_demerits": 1}))
    assert "fair play" in printed
    assert printed.index(" A ") < printed.index("[b]")


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"match": MATCH | {"home": "Z"}}, r"matches\[0\].home must be one of the group's teams, not 'Z'"),
        ({"match": MATCH | {"away": "A"}}, "playing itself"),
        ({"match": MATCH | {"home_goals": -1}}, "from 0 to 999"),
        ({"match": MATCH | {"home_goals": None}}, "whole number"),
        ({"teams": ["A", "a"]}, "different names"),
        ({"tie_breaks": "coin"}, "overall or head-to-head"),
        ({"groups": {}}, "groups must be a list"),
    ],
)
def test_a_bad_file_is_refused_with_the_place(tmp_path, change, complaint):
    with pytest.raises(CommandError, match=complaint):
        standings(file_with(tmp_path, **change))
