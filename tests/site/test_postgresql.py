import json

import pytest

from ftbl.serving.processes import MissingProgram
from ftbl.serving.stack import throwaway_postgresql
from matches.rules.record import verify
from tests.support.commands import fetch, ftbl, serving
from tests.support.visitors import Visitor, wait_for_the_demo

pytestmark = pytest.mark.own_servers


@pytest.fixture
def database_url():
    try:
        with throwaway_postgresql("--fsync=off") as server:
            yield server.url
    except MissingProgram as missing:
        pytest.skip(str(missing))


def test_the_embedded_site_moves_to_postgresql_and_plays_on(tmp_path, database_url):
    def move():
        return ftbl("move_to_postgresql", data_dir=tmp_path / "data", DATABASE_URL=database_url)

    visitor = Visitor()
    with serving(tmp_path / "data", "--demo") as server:
        wait_for_the_demo(server.url)
        record = fetch(f"{server.url}/api/v1/matches/1/record/")
        match_id = visitor.play_the_computer(server.url)
        with visitor.at(server.url, match_id) as manager:
            manager.request("present")
            draft = manager.request("fill", mini_time=1)["slip"]
        assert "Stop it first" in move().stderr
    assert move().returncode == 0
    assert "already holds a site" in move().stderr
    (tmp_path / "data/ftbl.sqlite3").unlink()

    with (
        serving(tmp_path / "data", DATABASE_URL=database_url) as server,
        visitor.at(server.url, match_id) as manager,
    ):
        assert "password:" in server.greeting
        assert fetch(f"{server.url}/api/v1/matches/1/record/") == record
        assert verify(json.loads(record)).slips
        assert "Group A" in fetch(f"{server.url}/tournaments/1/")
        assert manager.until(lambda message: message["type"] == "slip")["slip"] == draft
        manager.request("confirm", **draft)
        assert manager.event("spin")
        assert Visitor().play_the_computer(server.url) > match_id
