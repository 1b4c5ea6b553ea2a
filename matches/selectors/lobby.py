from django.db.models import QuerySet

from matches.models import Challenge, Match
from teams.models import Team

MOST_LISTED = 30


def listed_challenges() -> QuerySet[Challenge]:
    listed = Challenge.objects.open().filter(listed=True)
    return listed.select_related("challenger").order_by("-pk")[:MOST_LISTED]


def challenges_to(team: Team) -> QuerySet[Challenge]:
    return Challenge.objects.open().filter(opponent=team).select_related("challenger").order_by("pk")[:3]


def friendlies_waiting_for(team: Team) -> QuerySet[Match]:
    waiting = Match.objects.filter(status=Match.Status.WAITING, seats__team=team)
    return waiting.exclude(seats__computer_level__gt="").order_by("pk")[:3]
