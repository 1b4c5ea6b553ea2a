from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl.core.framing import may_be_framed
from ftbl.core.links import shareable_url
from ftbl.core.refusal_pages import refusals_lead_to
from ftbl.core.refusals import Refused
from ftbl.core.shared_pages import shared_by_spectators
from matches import selectors
from matches.forms import ComputerForm
from matches.models import Match
from matches.rules.reasons import Reason
from matches.services import challenges, practice
from teams.selectors import team_of
from teams.visitors import challenger_for


def _match(match_id: int) -> Match:
    if (match := selectors.match_for_page(match_id)) is None:
        raise Http404
    return match


@require_safe
@never_cache
@shared_by_spectators(seconds=30)
def match_page(request: HttpRequest, match_id: int) -> HttpResponse:
    match, team = _match(match_id), team_of(request.user)
    data = selectors.match_page_data(match, team.pk if team else None)
    link = shareable_url(request, match.get_absolute_url())
    bare_link = shareable_url(request, reverse("match-bare", args=[match.pk]))
    context = {"match": match, "data": data, "link": link, "bare_link": bare_link}
    return render(request, "matches/match.html", context)


@require_safe
@never_cache
@shared_by_spectators(seconds=30)
@may_be_framed
def bare_match(request: HttpRequest, match_id: int) -> HttpResponse:
    match = _match(match_id)
    return render(
        request, "matches/bare.html", {"match": match, "data": selectors.match_page_data(match, None)}
    )


@require_POST
@refusals_lead_to("home")
def play_the_computer(request: HttpRequest) -> HttpResponse:
    form = ComputerForm(request.POST)
    if not form.is_valid():
        raise Refused(Reason.NO_SUCH_LEVEL)
    return redirect(practice.play_the_computer(challenger_for(request), form.cleaned_data["level"]))


@require_POST
@refusals_lead_to("home")
def learn(request: HttpRequest) -> HttpResponse:
    return redirect(practice.start_guided_match(challenger_for(request)))


@require_POST
@refusals_lead_to("match")
def offer_rematch(request: HttpRequest, match_id: int) -> HttpResponse:
    return redirect(challenges.offer_rematch(_match(match_id).pk, challenger_for(request)))
