"""A manager's account: being seen online, being cleared away as an idle guest, and tokens for the API."""

import hashlib
import secrets
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import ProtectedError
from django.utils import timezone

from ftbl.core.refusals import BaseReason, Refused, gettext_noop

from .models import ApiToken, Manager, Team

ONLINE_FOR = timedelta(seconds=60)
GUESTS_ARE_KEPT = timedelta(days=30)
MOST_TOKENS = 10
MOST_LISTED = 40


class AccountReason(BaseReason):
    TOO_MANY_TOKENS = gettext_noop("You have %(limit)d tokens. Revoke one first.")


def note_seen(manager: Manager) -> None:
    now = timezone.now()
    if manager.seen_at is None or now - manager.seen_at > ONLINE_FOR / 3:
        Manager.objects.filter(pk=manager.pk).update(seen_at=now)


def teams_online() -> list[Team]:
    online = Team.objects.filter(manager__seen_at__gt=timezone.now() - ONLINE_FOR, manager__is_active=True)
    return list(online.order_by("-rating", "pk")[:MOST_LISTED])


def clear_idle_guests(most: int) -> int:
    """A team that anything relies on, such as a match, stays with nobody in charge."""
    long_ago = timezone.now() - GUESTS_ARE_KEPT
    idle = Manager.objects.filter(is_guest=True, date_joined__lt=long_ago).exclude(seen_at__gte=long_ago)
    cleared = 0
    for guest_id in list(idle.order_by("pk").values_list("pk", flat=True)[:most]):
        with transaction.atomic():
            if guest := idle.select_for_update().filter(pk=guest_id).first():
                with suppress(ProtectedError):
                    Team.objects.filter(manager=guest).delete()
                guest.delete()
                cleared += 1
    return cleared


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
