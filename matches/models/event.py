from datetime import datetime
from functools import lru_cache
from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .match import Match


@lru_cache(maxsize=64)  # the events of one change share their times
def moment(at: datetime) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z")


class EventQuerySet(models.QuerySet["Event"]):
    def shown(self) -> "EventQuerySet":
        return self.filter(shown_at__lte=timezone.now())


class Event(models.Model):
    """Something public that happened. Numbers have no gaps, and `shown_at` never goes back."""

    match = models.ForeignKey(Match, models.CASCADE, "events", db_index=False, verbose_name=_("match"))
    number = models.PositiveIntegerField(_("number"))
    type = models.CharField(_("type"), max_length=20)
    data = models.JSONField(_("data"))
    scoreboard = models.JSONField(_("scoreboard"))  # as it stands once this event is shown
    starts_at = models.DateTimeField(_("build-up starts"))
    shown_at = models.DateTimeField(_("shown"))

    objects = EventQuerySet.as_manager()

    class Meta:
        verbose_name = _("event")
        verbose_name_plural = _("events")
        ordering = ["match_id", "number"]
        constraints = [models.UniqueConstraint(name="event_numbers_are_unique", fields=["match", "number"])]

    def __str__(self) -> str:
        return f"{self.number} {self.type}"

    def as_data(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "type": self.type,
            "starts_at": moment(self.starts_at),
            "shown_at": moment(self.shown_at),
            "data": self.data,
            "scoreboard": self.scoreboard,
        }
