from django.db import models

from teams.models import Team, Wallet

from .match import Match


class Pot(models.Model):
    """The coins of a friendly, held from the moment that its challenge is accepted."""

    match = models.OneToOneField(Match, models.PROTECT, related_name="pot")
    wallet = models.OneToOneField(Wallet, models.PROTECT, related_name="+")
    stakes = models.JSONField()  # home's, then away's

    def __str__(self) -> str:
        return str(sum(self.stakes))


class Seek(models.Model):
    """A manager who is waiting to be paired."""

    team = models.OneToOneField(Team, models.CASCADE, related_name="+")
    since = models.DateTimeField()
    seen_at = models.DateTimeField()
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return str(self.team)
