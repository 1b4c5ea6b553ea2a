from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl.core.links import shareable_url
from ftbl.core.refusal_pages import refusals_lead_to
from matches.forms import ChallengeForm
from matches.models import Challenge
from matches.rules.stakes import stake_range
from matches.selectors.stakes import stakes_of
from matches.services import challenges
from teams.models import Team
from teams.selectors import team_of
from teams.visitors import challenger_for


@require_safe
def challenge_a_team(request: HttpRequest, team_id: int) -> HttpResponse:
    opponent = get_object_or_404(Team.objects.exclude(manager=None), pk=team_id)
    if opponent == team_of(request.user):
        return redirect("team", opponent.pk)
    form = ChallengeForm(initial={"opponent": opponent.pk})
    return render(request, "matches/challenge_team.html", {"opponent": opponent, "form": form})


@require_POST
@refusals_lead_to("home")
def create_challenge(request: HttpRequest) -> HttpResponse:
    form = ChallengeForm(request.POST)
    if not form.is_valid():
        messages.error(request, " ".join(str(error) for errors in form.errors.values() for error in errors))
        return redirect("home")
    return redirect(challenges.create_challenge(challenger_for(request), **form.terms()))


@require_safe
@never_cache
def challenge_page(request: HttpRequest, token: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge, token=token)
    if challenge.match:
        return redirect(challenge.match)
    team = team_of(request.user)
    is_mine = challenge.challenger == team
    opponent = challenge.opponent or (None if is_mine else team)
    context = {
        "challenge": challenge,
        "is_mine": is_mine,
        "is_for_me": challenge.opponent in (None, team),
        "stakes": opponent and stakes_of(challenge, opponent),
        "stake_range": stake_range(challenge.pot),
        "link": shareable_url(request, challenge.get_absolute_url()),
    }
    return render(request, "matches/challenge.html", context)


@require_POST
@refusals_lead_to("challenge")
def accept_challenge(request: HttpRequest, token: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge, token=token)
    return redirect(challenges.accept_challenge(challenge.pk, challenger_for(request)))


@require_POST
@refusals_lead_to("challenge")
def withdraw_challenge(request: HttpRequest, token: str) -> HttpResponse:
    challenges.withdraw_challenge(get_object_or_404(Challenge, token=token).pk, team_of(request.user))
    return redirect("home")
