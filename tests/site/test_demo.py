import pytest

from casino.models import Table
from ftbl import demo
from ftbl.core import deadlines
from matches.models import Match
from tests.support import play


@pytest.mark.django_db
def test_the_next_exhibition_starts_before_the_last_one_has_finished(monkeypatch):
    monkeypatch.setattr("ftbl.core.deadlines.registered", dict(deadlines.registered))
    demo.seed_once()
    demo.keep_an_exhibition_live()
    first = Match.objects.get(kind="exhibition")
    while first.phase != "over":
        assert "ftbl.start_exhibition" not in [job.task for job in play.due_jobs()]
        play.run_out_the_clock(first)
        play.take_steps(first)
    for job in [job for job in play.due_jobs() if job.task == "ftbl.start_exhibition"] * 2:
        play.run(job)
    assert Match.objects.filter(kind="exhibition", status="live").count() == 2


@pytest.mark.django_db
def test_the_demo_has_one_table_of_each_house_however_often_it_starts(monkeypatch):
    monkeypatch.setattr(demo, "_seed_tournaments", lambda teams: None)
    for _ in range(2):
        demo.seed_once()
    assert sorted(Table.objects.values_list("house", flat=True)) == ["american", "europa", "uk"]
