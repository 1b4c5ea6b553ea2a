"""Anyone may play at once: a visitor without an account becomes a guest."""

from typing import Any

from django.contrib.auth import login
from django.http import HttpRequest
from rest_framework.throttling import SimpleRateThrottle

from ftbl.core.refusals import BaseReason, Refused, gettext_noop

from . import services
from .models import Manager, Team


class VisitorReason(BaseReason):
    TOO_MANY_GUESTS = gettext_noop("Too many guests have joined from your network. Try again in a minute.")


class NewGuestThrottle(SimpleRateThrottle):
    rate = "60/minute"

    def get_cache_key(self, request: Any, view: Any) -> str:
        return f"new-guests:{request.META.get('REMOTE_ADDR')}"


def team_for(request: HttpRequest) -> Team:
    if isinstance(request.user, Manager):
        return services.ensure_team(request.user)
    if not NewGuestThrottle().allow_request(request, None):  # type: ignore[arg-type]
        raise Refused(VisitorReason.TOO_MANY_GUESTS)
    guest = services.create_guest()
    login(request, guest, backend="django.contrib.auth.backends.ModelBackend")
    return guest.team
