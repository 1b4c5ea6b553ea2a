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
        app: Any = self.inner if _is_allowed(scope) else WebsocketDenier()
        return await app(scope, receive, send)


def _is_allowed(scope: Any) -> bool:
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    origin, host = headers.get(b"origin"), headers.get(b"host", "")
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    return origin in (None, f"http://{host}", f"https://{host}", settings.FTBL_PUBLIC_URL.lower() or None)
