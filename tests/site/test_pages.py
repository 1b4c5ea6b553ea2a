import os
import re
import shutil
import subprocess
import sys

import pytest
from django.contrib import admin
from django.core.management import call_command
from django.urls import reverse

from matches.services import challenges, ending
from teams.coins import open_wallet
from tests.support.commands import PROJECT
from tests.support.play import live_match, new_team, play_mini_time

pytestmark = pytest.mark.django_db

SCRIPT = "</script><script>alert(1)"


@pytest.fixture
def played():
    match = live_match(new_team(SCRIPT), rated=True)
    play_mini_time(match)
    ending.concede(match.pk, match.home.team_id)
    challenges.create_challenge(match.home.team, clock_seconds=30, must_have_winner=False, rated=False)
    open_wallet(match.home.team)
    return match


def test_names_stay_text_and_every_page_has_a_strict_policy(client, played):
    team = played.home.team
    for path in (
        "/",
        played.get_absolute_url(),
        f"/teams/{team.pk}/",
        team.challenges.get().get_absolute_url(),
    ):
        response = client.get(path)
        assert "&lt;script&gt;alert(1)" in response.text
        assert SCRIPT not in response.text
        assert "default-src 'none'" in response["Content-Security-Policy"]
        assert not re.search("unsafe|\\*", response["Content-Security-Policy"])


def test_every_model_of_ours_opens_in_the_admin_and_none_shows_a_seed(admin_client, played):
    models = [model for model in admin.site._registry if model._meta.app_label in ("teams", "matches")]
    assert len(models) == 9
    for model in models:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        for url in (reverse(f"{name}_changelist"), reverse(f"{name}_change", args=[model.objects.last().pk])):
            response = admin_client.get(url)
            assert response.status_code == 200, url
            assert played.seed not in response.text
            assert SCRIPT not in response.text


def test_health_fails_without_the_sweeper(client):
    response = client.get("/healthz")
    assert (response.status_code, response.json()["sweeper"]) == (503, False)


def test_the_migrations_match_the_models(capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("domain", "messages"),
    [("django", ["Play the computer", "at most 18 sectors together"]), ("djangojs", ["Extra time", "Goal!"])],
)
def test_text_can_be_extracted_for_translation(tmp_path, domain, messages):
    if not shutil.which("xgettext"):
        pytest.skip("gettext is not installed, so translation was not tested")
    for folder in ("ftbl", "matches", "templates", "static"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    (tmp_path / "locale").mkdir()
    command = [sys.executable, "-m", "django", "makemessages", "--no-wrap", "-l", "fr", "-d", domain]
    subprocess.run(command, cwd=tmp_path, env={"PATH": os.environ["PATH"]}, check=True, capture_output=True)
    catalogue = (tmp_path / f"locale/fr/LC_MESSAGES/{domain}.po").read_text()
    assert all(message in catalogue for message in messages)
