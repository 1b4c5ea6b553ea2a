from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl.core.framing import may_be_framed
from ftbl.core.ids import id_from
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
    return id_from(request.GET.get(name, ""))


@require_safe
@never_cache
def tournament_list(request: HttpRequest) -> HttpResponse:
    past = Paginator(listing.past_tournaments(), PAGE_LENGTH).get_page(request.GET.get("page"))
    return render(request, "tournaments/list.html", {"current": listing.current_tournaments(), "past": past})


@require_safe
@never_cache
def tournament_page(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = _public(tournament_id)
    tabs = pages.tabs_of(tournament, tournament.fixtures.exists())
    shown = _shown(request, tournament, tabs)
    if _has_seen(request, shown):
        return HttpResponse(status=204)
    context = shown | _heading(request, tournament, tabs)
    if _is_poll(request):
        return render(request, "tournaments/update.html", context | {"heading": "tournaments/heading.html"})
    context |= {
        "is_its_admin": request.user.has_perm("tournaments.change_tournament")
        and Tournament.objects.managed_by(request.user).filter(pk=tournament.pk).exists(),
        "link": shareable_url(request, tournament.get_absolute_url()),
        "bare_link": shareable_url(request, reverse("tournament-bare", args=[tournament.pk])),
    }
    return render(request, "tournaments/tournament.html", context)


@require_safe
@never_cache
@may_be_framed
def bare_tournament(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = _public(tournament_id)
    tabs = pages.tabs_of(tournament, tournament.fixtures.exists())
    shown = _shown(request, tournament, [tab for tab in tabs if tab != "fixtures"], is_bare=True)
    if _has_seen(request, shown):
        return HttpResponse(status=204)
    template = "tournaments/update.html" if _is_poll(request) else "tournaments/bare.html"
    return render(request, template, shown | {"heading": "tournaments/bare_heading.html"})


def _shown(
    request: HttpRequest, tournament: Tournament, tabs: list[str], is_bare: bool = False
) -> dict[str, Any]:
    tab = request.GET.get("tab", "")
    tab = tab if tab in tabs else pages.default_tab(tournament, tabs)
    content = pages.draw_tab(tournament, tab, _number(request, "round"), is_bare)
    seen = sha256(f"{tournament.version}{content}".encode()).hexdigest()[:16]
    return {"tournament": tournament, "tab": tab, "content": content, "seen": seen}


def _is_poll(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def _has_seen(request: HttpRequest, shown: dict[str, Any]) -> bool:
    """A page polls its own address, and says in `seen` what it shows already."""
    return _is_poll(request) and request.GET.get("seen") == shown["seen"]


def _heading(request: HttpRequest, tournament: Tournament, tabs: list[str]) -> dict[str, Any]:
    team, count = team_of(request.user), tournament.entries.count()
    entry = tournament.entries.filter(team=team).first() if team else None
    playing = (
        [entry] if entry and not entry.withdrawn and tournament.status in ("open", "drawn", "running") else []
    )
    return {
        "tabs": [(name, pages.TABS[name].label) for name in tabs],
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
