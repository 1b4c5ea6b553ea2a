from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from ftbl.core.links import shareable_url
from ftbl.core.refusal_pages import refusals_lead_to
from teams.selectors import team_of
from teams.visitors import team_for

from . import selectors
from .forms import ChallengeForm
from .models import Challenge
from .services import challenges, starting


@require_safe
@never_cache
def match_page(request: HttpRequest, match_id: int) -> HttpResponse:
    if (match := selectors.match_for_page(match_id)) is None:
        raise Http404
    team = team_of(request.user)
    data = selectors.match_page_data(match, team.pk if team else None)
    link = shareable_url(request, match.get_absolute_url())
    return render(request, "matches/match.html", {"match": match, "data": data, "link": link})


@require_POST
@refusals_lead_to("home")
def play_the_computer(request: HttpRequest) -> HttpResponse:
    return redirect(starting.play_the_computer(team_for(request)))


@require_POST
@refusals_lead_to("home")
def create_challenge(request: HttpRequest) -> HttpResponse:
    form = ChallengeForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("Choose a clock of 15, 30 or 60 seconds."))
        return redirect("home")
    terms = form.cleaned_data
    return redirect(
        challenges.create_challenge(
            team_for(request),
            clock_seconds=terms["clock_seconds"],
            must_have_winner=not terms["allow_draw"],
            rated=terms["rated"],
        )
    )


@require_safe
@never_cache
def challenge_page(request: HttpRequest, token: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge, token=token)
    if challenge.match:
        return redirect(challenge.match)
    context = {
        "challenge": challenge,
        "is_mine": challenge.challenger == team_of(request.user),
        "link": shareable_url(request, challenge.get_absolute_url()),
    }
    return render(request, "matches/challenge.html", context)


@require_safe
@never_cache
def challenge_news(request: HttpRequest, token: str) -> HttpResponse:
    still_open = Challenge.objects.open().filter(token=token).exists()
    return HttpResponse(status=204) if still_open else HttpResponseClientRefresh()


@require_POST
@refusals_lead_to("challenge")
def accept_challenge(request: HttpRequest, token: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge, token=token)
    return redirect(challenges.accept_challenge(challenge.pk, team_for(request)))


@require_POST
@refusals_lead_to("challenge")
def withdraw_challenge(request: HttpRequest, token: str) -> HttpResponse:
    challenges.withdraw_challenge(get_object_or_404(Challenge, token=token).pk, team_of(request.user))
    return redirect("home")
