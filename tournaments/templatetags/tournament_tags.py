"""How pages of other apps show a manager's fixtures without those apps knowing of tournaments."""

from typing import Any

from django import template

from teams.selectors import team_of
from tournaments import wording
from tournaments.selectors.engagements import active_entries, engagements_of

register = template.Library()
register.filter(wording.format_name)


def _engagements(context: template.Context) -> dict[str, Any]:
    request = context.get("request")
    team = team_of(request.user) if request and hasattr(request, "user") else None
    entries = active_entries(team) if team else []
    return {
        "is_entered": bool(entries),
        "engagements": engagements_of(entries),
        "here": request and request.path,
    }


@register.inclusion_tag("tournaments/banner.html", takes_context=True)
def fixture_banner(context: template.Context) -> dict[str, Any]:
    return _engagements(context)


@register.inclusion_tag("tournaments/friendly_warning.html", takes_context=True)
def friendly_warning(context: template.Context) -> dict[str, Any]:
    return _engagements(context)
