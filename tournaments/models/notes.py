from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from teams.models import Manager

from .tournament import Tournament


class Announcement(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="announcements")
    text = models.TextField(_("text"), max_length=1000)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.text


class LogLine(models.Model):
    """Who did what to a tournament, and why."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="log")
    at = models.DateTimeField(default=timezone.now)
    by = models.ForeignKey(Manager, models.SET_NULL, null=True, related_name="+")
    by_name = models.TextField(blank=True)  # empty when the tournament acted by itself
    what = models.TextField()
    why = models.TextField(blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.what
