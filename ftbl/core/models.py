from django.db import models


class Heartbeat(models.Model):
    """When the sweeper, or one web process, last showed that it works. A gap means an outage."""

    name = models.CharField(max_length=100, unique=True, default="sweeper")
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
