from typing import Any

from channels.middleware import BaseMiddleware
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host


class SameOriginOnly(BaseMiddleware):
    """Refuse sockets opened by other sites' pages, which would carry the visitor's cookie.

    Channels' own validator accepts any port of an allowed host, and refuses programs, which send no origin.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
        allowed = _is_allowed(headers.get(b"origin"), headers.get(b"host", ""))
        app: Any = self.inner if allowed else WebsocketDenier()
        return await app(scope, receive, send)


def _is_allowed(origin: str | None, host: str) -> bool:
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    return origin in (None, f"http://{host}", f"https://{host}", settings.FTBL_PUBLIC_URL.lower() or None)
