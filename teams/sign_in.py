"""Our parts of signing in: a limit on the admin's own form, and mail that may fail."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django import forms
from django.contrib import messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.cache import cache
from django.utils.translation import gettext as _

logger = logging.getLogger(__name__)

MOST_FAILURES = 10
SECONDS_REMEMBERED = 300


class LimitedAdminSignIn(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        key = f"admin-sign-in:{self.request and self.request.META.get('REMOTE_ADDR')}"
        failures = cache.get(key, 0)
        if failures >= MOST_FAILURES:
            raise forms.ValidationError(_("Too many failed attempts. Try again in five minutes."))
        try:
            return super().clean()
        except forms.ValidationError:
            cache.set(key, failures + 1, SECONDS_REMEMBERED)
            raise


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def send_mail(self, *args: Any, **kwargs: Any) -> None:
        try:
            super().send_mail(*args, **kwargs)
        except OSError:
            logger.exception("An account's mail could not be sent.")
            messages.error(self.request, _("Our mail is not working, so nothing was sent. Please try later."))
