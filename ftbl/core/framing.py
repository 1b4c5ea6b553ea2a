from collections.abc import Callable
from functools import wraps
from typing import Any

from csp.constants import NONE
from csp.decorators import csp_replace
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.clickjacking import xframe_options_exempt

View = Callable[..., HttpResponseBase]


def may_be_framed(view: View) -> View:
    """Any site may embed this page, so it is drawn as for a stranger, and no form on it can be sent."""

    @wraps(view)
    def for_a_stranger(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        request.user = AnonymousUser()
        return view(request, **arguments)

    with_policy = csp_replace({"frame-ancestors": None, "form-action": [NONE]})
    return xframe_options_exempt(with_policy(for_a_stranger))
