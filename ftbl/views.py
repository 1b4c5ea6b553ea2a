from typing import Any

from csp.constants import SELF
from csp.decorators import csp_update
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from rest_framework.routers import APIRootView

from ftbl.core.heartbeats import sweeper_is_running
from ftbl.core.ids import id_from
from ftbl.core.jobs import broker_is_reachable
from matches import selectors
from matches.forms import ChallengeForm
from profiles.selectors.teams import totals_of
from teams.selectors import team_of
from tournaments.selectors.listing import current_tournaments


def _match_lists(request: HttpRequest, showing: int | None = None) -> dict[str, Any]:
    team, live, recent = team_of(request.user), selectors.live_matches(), selectors.recent_matches()
    # The match on show stays until it ends. With none live, the latest result takes its place.
    featured = next(iter([*(match for match in live if match.pk == showing), *live, *recent]), None)
    return {
        "my_matches": selectors.unfinished_matches_of(team) if team else [],
        "my_challenges": selectors.open_challenges_of(team) if team else [],
        "tournaments": current_tournaments()[:3],
        "live_matches": live,
        "recent_matches": recent,
        "featured": featured,
        "has_new_feature": (featured and featured.pk) != showing,
    }


@require_safe
@never_cache
@csp_update({"frame-src": [SELF]})
def home(request: HttpRequest) -> HttpResponseBase:
    team = team_of(request.user)
    context = {"form": ChallengeForm(), "is_newcomer": not (team and totals_of(team).played)}
    return render(request, "home/home.html", _match_lists(request) | context)


@require_safe
@never_cache
def match_lists(request: HttpRequest) -> HttpResponse:
    showing = id_from(request.GET.get("showing", ""))
    return render(request, "home/update.html", _match_lists(request, showing))


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        checks = {"database": True, "sweeper": sweeper_is_running(timezone.now())}
    except DatabaseError:
        checks = {"database": False, "sweeper": False}
    checks["broker"] = broker_is_reachable()
    return JsonResponse(checks, status=200 if all(checks.values()) else 503)


class ApiRoot(APIRootView):
    name = gettext_lazy("API")
    description = gettext_lazy("Anyone may read. To play from a program, make a token on your account page.")


@csrf_exempt
def no_such_api_route(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        {"errors": [{"code": "not-found", "message": _("There is no such route.")}]}, status=404
    )
