"""Our parts of signing in: one limit on failures for the site and the admin, and mail that may fail."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter, get_adapter
from django import forms
from django.contrib import messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.exceptions import Throttled

logger = logging.getLogger(__name__)


class LimitedAdminSignIn(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        if not self.errors:
            self.user_cache = get_adapter(self.request).authenticate(self.request, **self.cleaned_data)
            if self.user_cache is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        try:
            super().pre_authenticate(request, **credentials)
        except forms.ValidationError:
            raise Throttled from None

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """django-allauth counts for each Host header, and an account would get new tries with each port."""
        return str(credentials.get("email", credentials.get("username", ""))).lower()

    def send_mail(self, *args: Any, **kwargs: Any) -> None:
        try:
            super().send_mail(*args, **kwargs)
        except OSError:
            logger.exception("An account's mail could not be sent.")
            messages.error(self.request, _("Our mail is not working, so nothing was sent. Please try later."))
