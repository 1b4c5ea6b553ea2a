"""What the pages of a manager with an account share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from teams.models import Manager


def needs_account(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view is given the manager. A guest is sent to sign up, and keeps the team."""

    @wraps(view)
    @never_cache
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        manager = request.user
        if isinstance(manager, Manager) and not manager.is_guest:
            return view(request, manager, **arguments)
        return redirect_to_login(
            request.path, "account_signup" if manager.is_authenticated else "account_login"
        )

    return guarded


def posted(request: HttpRequest, name: str) -> Any:
    """The data for the form of this name, on a page that has several."""
    return request.POST if request.POST.get("form") == name else None
