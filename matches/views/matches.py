from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl.core.links import shareable_url
from ftbl.core.refusal_pages import refusals_lead_to
from matches import selectors
from matches.models import Match
from matches.services import challenges, starting
from teams.selectors import team_of
from teams.visitors import team_for


def _match(match_id: int) -> Match:
    if (match := selectors.match_for_page(match_id)) is None:
        raise Http404
    return match


@require_safe
@never_cache
def match_page(request: HttpRequest, match_id: int) -> HttpResponse:
    match, team = _match(match_id), team_of(request.user)
    data = selectors.match_page_data(match, team.pk if team else None)
    link = shareable_url(request, match.get_absolute_url())
    return render(request, "matches/match.html", {"match": match, "data": data, "link": link})


@require_POST
@refusals_lead_to("home")
def play_the_computer(request: HttpRequest) -> HttpResponse:
    return redirect(starting.play_the_computer(team_for(request)))


@require_POST
@refusals_lead_to("match")
def offer_rematch(request: HttpRequest, match_id: int) -> HttpResponse:
    return redirect(challenges.offer_rematch(_match(match_id).pk, team_for(request)))
