from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]


def reload_polling_pages(get_response: Handler) -> Handler:
    """A page of version 0.1 polls through htmx. If one is still open after an upgrade, have it reload."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if "HX-Request" in request.headers:
            return HttpResponse(status=204, headers={"HX-Refresh": "true"})
        return get_response(request)

    return middleware
