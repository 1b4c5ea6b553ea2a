from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl.core.links import shareable_url
from ftbl.core.refusal_pages import refusals_lead_to
from teams.selectors import team_of
from teams.visitors import team_for

from . import exports, pages, wording
from .competition import Competition
from .models import Tournament
from .selectors import listing
from .selectors.engagements import active_entries, engagements_of
from .services import entries

PAGE_LENGTH = 30


def _public(tournament_id: int) -> Tournament:
    return get_object_or_404(Tournament.objects.public().select_related("champion"), pk=tournament_id)


def _number(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 19 else None


@require_safe
@never_cache
def tournament_list(request: HttpRequest) -> HttpResponse:
    past = Paginator(listing.past_tournaments(), PAGE_LENGTH).get_page(request.GET.get("page"))
    return render(request, "tournaments/list.html", {"current": listing.current_tournaments(), "past": past})


@require_safe
@never_cache
def tournament_page(request: HttpRequest, tournament_id: int) -> HttpResponse:
    """Also answers the page's own polling, which says in `seen` what it shows already."""
    tournament = _public(tournament_id)
    tabs = pages.tabs_of(tournament, tournament.fixtures.exists())
    tab = request.GET.get("tab", "")
    tab = tab if tab in tabs else pages.default_tab(tournament, tabs)
    content = pages.draw_tab(tournament, tab, _number(request, "round"))
    seen = sha256(f"{tournament.version}{content}".encode()).hexdigest()[:16]
    is_poll = "HX-Request" in request.headers
    if is_poll and request.GET.get("seen") == seen:
        return HttpResponse(status=204)
    context = _heading(request, tournament) | {
        "tabs": [(name, pages.TABS[name].label) for name in tabs],
        "tab": tab,
        "content": content,
        "seen": seen,
        "is_poll": is_poll,
    }
    return render(request, "tournaments/update.html" if is_poll else "tournaments/tournament.html", context)


def _heading(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    team, count = team_of(request.user), tournament.entries.count()
    entry = tournament.entries.filter(team=team).first() if team else None
    playing = (
        [entry] if entry and not entry.withdrawn and tournament.status in ("open", "drawn", "running") else []
    )
    return {
        "tournament": tournament,
        "entry_count": count,
        "format_name": wording.format_name(tournament),
        "waiting": wording.why_it_waits(tournament, count),
        "announcements": tournament.announcements.all()[:5],
        "entry": entry,
        "engagements": engagements_of(playing),
        "is_invited": entries.is_invited(tournament, request.GET.get("invite", "")),
    }


@require_POST
@login_required
@refusals_lead_to("tournament")
def enter(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = _public(tournament_id)
    entries.enter(tournament.pk, team_for(request), request.POST.get("invite", ""))
    messages.success(request, _("You are in. A banner will call you when your match starts."))
    return redirect(tournament)


@require_POST
@login_required
@refusals_lead_to("tournament")
def leave(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = _public(tournament_id)
    entries.leave(tournament.pk, team_for(request))
    return redirect(tournament)


@require_safe
@never_cache
def banner(request: HttpRequest) -> HttpResponse:
    team = team_of(request.user)
    engagements = engagements_of(active_entries(team)) if team else []
    return render(
        request, "tournaments/calls.html", {"engagements": engagements, "here": request.GET.get("here")}
    )


@require_safe
def results_csv(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = _public(tournament_id)
    return _download(exports.results_csv(Competition(tournament)), "text/csv", tournament, "csv")


@require_safe
def fixtures_calendar(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = _public(tournament_id)
    calendar = exports.fixtures_calendar(
        Competition(tournament), _number(request, "team"), lambda path: shareable_url(request, path)
    )
    return _download(calendar, "text/calendar", tournament, "ics")


def _download(content: str | bytes, media_type: str, tournament: Tournament, extension: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{slugify(tournament.name) or 'tournament'}.{extension}")
    return HttpResponse(
        content, content_type=f"{media_type}; charset=utf-8", headers={"Content-Disposition": disposition}
    )
