from django.db import transaction
from django.utils import timezone

from ftbl.core.refusals import Refused
from matches.models import Challenge, Match
from matches.rules.reasons import Reason
from matches.rules.sides import Pair
from teams.models import Team
from teams.services import lock_teams

from .starting import arrange_match

MOST_OPEN_CHALLENGES = 10
RATED_FRIENDLIES_A_DAY = 3


@transaction.atomic
def create_challenge(team: Team, *, clock_seconds: int, must_have_winner: bool, rated: bool) -> Challenge:
    lock_teams([team.pk])
    if Challenge.objects.open().filter(challenger=team).count() >= MOST_OPEN_CHALLENGES:
        raise Refused(Reason.TOO_MANY_CHALLENGES, limit=MOST_OPEN_CHALLENGES)
    return Challenge.objects.create(
        challenger=team,
        clock_seconds=clock_seconds,
        must_have_winner=must_have_winner,
        rated=rated and team.can_play_rated,
    )


@transaction.atomic
def accept_challenge(challenge_id: int, team: Team) -> Match:
    challenge = Challenge.objects.select_for_update().get(pk=challenge_id)
    if challenge.challenger_id == team.pk:
        raise Refused(Reason.OWN_CHALLENGE)
    if challenge.match and challenge.match.seats.filter(team=team).exists():
        return challenge.match
    if not challenge.is_open:
        raise Refused(Reason.CHALLENGE_CLOSED)
    locked = lock_teams([challenge.challenger_id, team.pk])
    teams = Pair(locked[challenge.challenger_id], locked[team.pk])
    match = challenge.match = arrange_match(
        teams,
        clock_seconds=challenge.clock_seconds,
        must_have_winner=challenge.must_have_winner,
        rated=challenge.rated and _may_be_rated(teams),
    )
    challenge.save(update_fields=["match"])
    return match


def withdraw_challenge(challenge_id: int, team: Team | None) -> None:
    if (
        not Challenge.objects.open()
        .filter(pk=challenge_id, challenger=team)
        .update(expires_at=timezone.now())
    ):
        raise Refused(Reason.CHALLENGE_CLOSED)


def _may_be_rated(teams: Pair[Team]) -> bool:
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    today = Match.objects.filter(kind=Match.Kind.FRIENDLY, created_at__gte=midnight)
    between_them = today.filter(seats__team=teams.home).filter(seats__team=teams.away)
    played = between_them.exclude(status=Match.Status.ABANDONED).count()
    return all(team.can_play_rated for team in teams) and played < RATED_FRIENDLIES_A_DAY
