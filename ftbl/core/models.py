from django.db import models


class Heartbeat(models.Model):
    """When the sweeper last ran. There is one row, and a gap in it means that the site was down."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()
