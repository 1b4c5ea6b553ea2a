"""Anyone may play at once: a visitor without an account becomes a guest."""

from django.contrib.auth import login
from django.http import HttpRequest

from ftbl.core import rate_limits

from .models import Manager, Team
from .services import accounts, ensure_team, guests


def team_for(request: HttpRequest) -> Team:
    if isinstance(request.user, Manager):
        accounts.note_seen(request.user)
        return ensure_team(request.user)
    rate_limits.count(request, "guests")
    guest = guests.create_guest()
    login(request, guest, backend="django.contrib.auth.backends.ModelBackend")
    return guest.team


def challenger_for(request: HttpRequest) -> Team:
    """The team, for a request that may lead to a match."""
    team = team_for(request)
    rate_limits.count(request, "challenges")
    return team
