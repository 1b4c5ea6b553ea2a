from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext

from .refusals import Refused

View = Callable[..., HttpResponse]


def refusals_lead_to(url_name: str) -> Callable[[View], View]:
    """Show a refusal as a message on the named page, which is given the view's arguments."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
            try:
                return view(request, **arguments)
            except Refused as refusal:
                messages.error(request, refusal.in_words(gettext))
                return redirect(reverse(url_name, kwargs=arguments))

        return guarded

    return decorate
