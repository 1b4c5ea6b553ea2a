"""A manager's account: its preferences, suspension, being seen online, and tokens for the API."""

import hashlib
import secrets

from django.db import transaction
from django.utils import timezone

from ftbl.core.refusals import BaseReason, Refused, gettext_noop
from teams.models import ApiToken, Manager
from teams.selectors import ONLINE_FOR

MOST_TOKENS = 10


class AccountReason(BaseReason):
    TOO_MANY_TOKENS = gettext_noop("You have %(limit)d tokens. Revoke one first.")


def note_seen(manager: Manager) -> None:
    now = timezone.now()
    if manager.seen_at is None or now - manager.seen_at > ONLINE_FOR / 3:
        Manager.objects.filter(pk=manager.pk).update(seen_at=now)


def set_preferences(manager: Manager, time_zone: str, wants_reminders: bool) -> None:
    Manager.objects.filter(pk=manager.pk).update(time_zone=time_zone, wants_reminders=wants_reminders)


def set_active(manager: Manager, active: bool) -> bool:
    """False for a superuser, whom no moderator may lock out."""
    return bool(Manager.objects.filter(pk=manager.pk, is_superuser=False).update(is_active=active))


@transaction.atomic
def create_token(manager: Manager, name: str) -> str:
    Manager.objects.select_for_update(no_key=True).get(pk=manager.pk)
    if manager.api_tokens.count() >= MOST_TOKENS:
        raise Refused(AccountReason.TOO_MANY_TOKENS, limit=MOST_TOKENS)
    token = f"ftbl_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(manager=manager, name=name, digest=_digest(token))
    return token


def revoke_token(manager: Manager, token_id: int) -> None:
    manager.api_tokens.filter(pk=token_id).delete()


def holder_of(token: str) -> Manager | None:
    return Manager.objects.filter(api_tokens__digest=_digest(token), is_active=True).first()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
