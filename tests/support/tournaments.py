"""Running tournaments through the services, without a worker. The first team made is the top seed."""

from matches.services import ending
from teams.models import Team
from tests.support.play import new_team
from tournaments.competition import Competition
from tournaments.models import Tournament
from tournaments.services import control, entries, progress
from tournaments.services.locking import Actor

ADMIN = Actor(why="a test")


def tournament_of(teams, by=ADMIN, **settings):
    settings = {"name": "Test Cup", "field_size": teams, "seeding": "manual", "break_minutes": 0} | settings
    tournament = control.create_tournament(by, **settings)
    names = [f"T{number}" for number in range(1, teams + 1)]
    entries.add_teams(
        tournament.pk, by, [Team.objects.filter(name=name).first() or new_team(name) for name in names]
    )
    return tournament


def started(teams, **settings):
    tournament = tournament_of(teams, **settings)
    control.start_now(tournament.pk, ADMIN)
    return move_on(tournament)


def move_on(tournament):
    """What the worker does when it is told to look at the tournament."""
    progress.advance(tournament.pk)
    for fixture in tournament.fixtures.filter(status="pending", begun_at__isnull=False):
        progress.kick_off(tournament.pk, fixture.pk)
    tournament.refresh_from_db()
    return tournament


def team(name):
    return Team.objects.get(name=name)


def live(tournament):
    return list(tournament.fixtures.filter(status="live"))


def play_round(tournament, losers=()):
    """In each live match the lower seed concedes, unless the other is named."""
    for fixture in live(tournament):
        sides = sorted((fixture.home, fixture.away), key=lambda entry: (str(entry) in losers, entry.seed))
        ending.concede(fixture.match_id, sides[-1].team_id)
    return move_on(tournament)


def play_out(tournament):
    while tournament.status == "running":
        assert live(tournament)
        play_round(tournament)
    return tournament


def fixture_between(tournament, one, other):
    pair = [one, other]
    return tournament.fixtures.filter(home__team__name__in=pair, away__team__name__in=pair).last()


def pairs(tournament, number):
    return [str(fixture) for fixture in tournament.fixtures.filter(round=number)]


def table(tournament, group=0):
    competition = Competition(Tournament.objects.get(pk=tournament.pk))
    return [(str(competition.by_lot[row.team]), row.points, row.goals) for row in competition.tables()[group]]
