from typing import Any

from channels.auth import AuthMiddlewareStack
from django.conf import settings


class WithVisitor:
    """Puts `user` in the scope if there is a session. A crowd without one skips the cost of looking."""

    def __init__(self, app: Any) -> None:
        self._anonymous = app
        self._with_session: Any = AuthMiddlewareStack(app)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        cookie = f"{settings.SESSION_COOKIE_NAME}=".encode()
        has_session = any(name == b"cookie" and cookie in value for name, value in scope["headers"])
        await (self._with_session if has_session else self._anonymous)(scope, receive, send)
