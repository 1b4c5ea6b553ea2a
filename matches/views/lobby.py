from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from ftbl.core import rate_limits
from ftbl.core.refusal_pages import refusals_lead_to
from matches.forms import ChallengeForm
from matches.selectors import lobby
from matches.services import pairing
from teams.models import Manager
from teams.selectors import team_of, teams_online
from teams.services import accounts
from teams.visitors import team_for


@require_safe
@never_cache
def lobby_page(request: HttpRequest) -> HttpResponse:
    context = {"challenges": lobby.listed_challenges(), "online": teams_online()}
    if "HX-Request" in request.headers:
        return render(request, "matches/lobby_lists.html", context)
    return render(request, "matches/lobby.html", context | {"form": ChallengeForm(initial={"listed": True})})


@require_safe
@never_cache
def calls(request: HttpRequest) -> HttpResponse:
    """Polled by every page of a manager, which is also how the lobby knows who is online."""
    team = team_of(request.user)
    if team is None or not isinstance(request.user, Manager):
        return HttpResponse()
    accounts.note_seen(request.user)
    context = {"challenges": lobby.challenges_to(team), "matches": lobby.friendlies_waiting_for(team)}
    return render(request, "matches/calls.html", context | {"here": request.GET.get("here")})


@require_POST
@refusals_lead_to("lobby")
def seek(request: HttpRequest) -> HttpResponse:
    team = team_for(request)
    rate_limits.count(request, "seeks")
    match, is_poll = pairing.seek(team), "HX-Request" in request.headers
    if match:
        return HttpResponseClientRedirect(match.get_absolute_url()) if is_poll else redirect(match)
    return HttpResponse(status=204) if is_poll else render(request, "matches/seeking.html")


@require_POST
def stop_seeking(request: HttpRequest) -> HttpResponse:
    if team := team_of(request.user):
        pairing.stop_seeking(team)
    return redirect("lobby")
