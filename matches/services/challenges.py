from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from ftbl.core.live.changes import announce_change
from ftbl.core.refusals import Refused
from matches.models import Challenge, Match
from matches.models.match import Clock
from matches.rules import stakes
from matches.rules.reasons import Reason
from matches.rules.sides import Pair
from matches.selectors.stakes import stakes_of
from matches.topics import challenge_key, friendlies_key
from teams.changes import LOBBY, team_key
from teams.coins import CoinReason, balance_of
from teams.models import Team
from teams.services import lock_teams

from . import pots
from .starting import arrange_match

MOST_OPEN_CHALLENGES = 10
LIFE_OF_A_LINK = timedelta(days=1)
LIFE_IN_THE_LOBBY = timedelta(minutes=30)


@transaction.atomic
def create_challenge(
    team: Team,
    *,
    clock_seconds: int,
    must_have_winner: bool,
    rated: bool,
    pot: int = 0,
    listed: bool = False,
    coach: bool = False,
    opponent: Team | None = None,
) -> Challenge:
    """For whoever holds its link; or also listed in the lobby; or for one opponent alone."""
    lock_teams([team.pk])
    if Challenge.objects.open().filter(challenger=team).count() >= MOST_OPEN_CHALLENGES:
        raise Refused(Reason.TOO_MANY_CHALLENGES, limit=MOST_OPEN_CHALLENGES)
    if opponent and (opponent == team or opponent.manager is None):
        raise Refused(Reason.NO_SUCH_OPPONENT)
    challenge = Challenge(
        challenger=team,
        opponent=opponent,
        listed=listed and not opponent,
        clock_seconds=clock_seconds,
        must_have_winner=must_have_winner,
        rated=rated and team.can_play_rated,
        coach=coach,
        pot=pot if team.can_play_rated else 0,
        expires_at=timezone.now() + (LIFE_IN_THE_LOBBY if listed or opponent else LIFE_OF_A_LINK),
    )
    if challenge.coach and challenge.rated:
        raise Refused(Reason.COACH_IN_A_RATED_MATCH)
    stake = stakes_of(challenge, opponent).coins.home if opponent else stakes.stake_range(challenge.pot)[1]
    if stake > balance_of(team):
        raise Refused(CoinReason.NOT_ENOUGH_COINS, team=team, amount=stake)
    challenge.save()
    _announce(challenge)
    return challenge


@transaction.atomic
def accept_challenge(challenge_id: int, team: Team) -> Match:
    challenge = Challenge.objects.select_for_update().get(pk=challenge_id)
    if challenge.challenger_id == team.pk:
        raise Refused(Reason.OWN_CHALLENGE)
    if challenge.match and challenge.match.seats.filter(team=team).exists():
        return challenge.match
    if not challenge.is_open:
        raise Refused(Reason.CHALLENGE_CLOSED)
    if challenge.opponent_id not in (None, team.pk):
        raise Refused(Reason.NOT_YOUR_CHALLENGE)
    locked = lock_teams([challenge.challenger_id, team.pk])
    teams = Pair(locked[challenge.challenger_id], locked[team.pk])
    challenge.challenger = teams.home
    at_stake = stakes_of(challenge, teams.away)
    match = challenge.match = arrange_match(
        teams,
        clock_seconds=challenge.clock_seconds,
        must_have_winner=challenge.must_have_winner,
        rated=at_stake.rated,
        coach=challenge.coach,
    )
    if any(at_stake.coins):
        pots.hold(match, teams, at_stake.coins)
    challenge.save(update_fields=["match"])
    _announce(challenge)
    return match


@transaction.atomic
def withdraw_challenge(challenge_id: int, team: Team | None) -> None:
    """By its challenger; or by its opponent, who thereby declines it."""
    own = Challenge.objects.open().involving(team) if team else Challenge.objects.none()
    if not own.filter(pk=challenge_id).update(expires_at=timezone.now()):
        raise Refused(Reason.CHALLENGE_CLOSED)
    _announce(Challenge.objects.get(pk=challenge_id))


@transaction.atomic
def withdraw_all_challenges(team: Team) -> None:
    for challenge in Challenge.objects.open().involving(team).order_by("pk"):
        with suppress(Refused):  # it was accepted a moment ago
            withdraw_challenge(challenge.pk, team)


@transaction.atomic
def offer_rematch(match_id: int, team: Team) -> Challenge:
    """On the same terms. If either side has offered one already, that is the one."""
    match = Match.objects.select_for_update(no_key=True).get(pk=match_id)
    others = [seat.team for seat in match.seats.all() if seat.team_id != team.pk]
    if len(others) != 1:
        raise Refused(Reason.NOT_YOUR_MATCH)
    if not match.has_ended:
        raise Refused(Reason.NOT_FINISHED)
    if offered := Challenge.objects.open().involving(team).involving(others[0]).first():
        return offered
    earlier = Challenge.objects.filter(match=match).first()
    return create_challenge(
        team,
        opponent=others[0],
        clock_seconds=match.clock_seconds or Clock.RELAXED,
        must_have_winner=match.must_have_winner,
        rated=match.rated,
        coach=match.coach,
        pot=earlier.pot if earlier else 0,
    )


def _announce(challenge: Challenge) -> None:
    keys = [challenge_key(challenge.pk), team_key(challenge.challenger_id)]
    if challenge.opponent_id:
        keys.append(friendlies_key(challenge.opponent_id))
    if challenge.listed:
        keys.append(LOBBY)
    announce_change(*keys)
