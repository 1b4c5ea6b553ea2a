import re
from decimal import Decimal

import pytest
from django.db.models import F
from django.test import Client

from teams.models import Manager, Player, Team
from teams.services import create_team

pytestmark = pytest.mark.django_db

ACCOUNT = {"username": "gaffer", "password1": "a long pass phrase"}


def sign_up(client, **fields):
    return client.post("/accounts/signup/", ACCOUNT | fields)


def test_signing_up_gives_a_team_of_23_that_averages_50(client):
    sign_up(client, team_name=" Dock   Town ")
    team = Manager.objects.get().team
    ratings = list(team.players.values_list("rating", flat=True))
    assert (team.name, team.rating, sum(ratings), len(ratings)) == ("Dock Town", 50, 23 * 50, 23)
    captain = team.players.get(is_captain=True)
    assert captain.rating == max(player.rating for player in team.players.all() if not player.is_goalkeeper)
    again = Client()
    again.post("/accounts/login/", {"login": "gaffer", "password": ACCOUNT["password1"]})
    assert "My club" in again.get("/").text


def test_a_guest_who_signs_up_keeps_the_team(client):
    client.post("/challenges/", {"clock_seconds": 30})
    team = Team.objects.get()
    sign_up(client, team_name=team.name.upper())
    assert Manager.objects.get(username="gaffer").team == Team.objects.get() == team
    assert "My club" in client.get("/").text


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("éLAN  fc", "already has"),
        ("E\u0301lanFC", "already has"),
        ("a\u202eb", "invisible"),
        ("x" * 41, "at most 40"),
    ],
)
def test_a_bad_team_name_is_explained_and_makes_no_account(client, name, complaint):
    create_team("Élan FC")
    assert complaint in sign_up(client, team_name=name).text
    assert not Manager.objects.exists()


def test_generated_names_never_run_out(monkeypatch):
    monkeypatch.setattr("teams.generation._PLACES", "Only")
    assert len({create_team().name for _ in range(20)}) == 20


def test_an_admin_adds_a_team_and_its_rating_follows_its_players(admin_client):
    admin_client.post("/admin/teams/team/add/", {"name": "Dock Town", "computer_level": "auto"})
    team = Team.objects.get()
    form = {
        "name": team.name,
        "computer_level": "auto",
        "players-TOTAL_FORMS": 23,
        "players-INITIAL_FORMS": 23,
    }
    for index, player in enumerate(Player.objects.all()):
        form |= {
            f"players-{index}-{key}": value
            for key, value in (("id", player.pk), ("name", "X"), ("rating", 7.5))
        }
    admin_client.post(f"/admin/teams/team/{team.pk}/change/", form)
    assert Team.objects.get().rating == Decimal("7.50")


def test_saving_a_stale_team_page_keeps_what_a_match_did_to_its_ratings(admin_client):
    team = create_team("Dock Town")
    url = f"/admin/teams/team/{team.pk}/change/"
    form = dict(re.findall(r'<input[^>]* name="([\w-]+)" value="([^"]*)"', admin_client.get(url).text))
    Player.objects.update(rating=F("rating") + 1)
    admin_client.post(url, form | {"name": "Quay Rovers", "players-0-name": "Renamed"})
    team.refresh_from_db()
    assert (team.name, team.rating, team.players.first().name) == ("Quay Rovers", 51, "Renamed")
