"""The events and slips of old matches, compressed. `matches.selectors.history` reads them."""

from django.db import models

from .match import Match


class Archive(models.Model):
    """A match that has been compacted. It has no parts if its rows could not be packed, and so were kept.

    The last event stays a row, since lists read their scoreboard from it. So do events that come later.
    """

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="archive")
    # The match's, when it was compacted. Compaction goes on from the latest.
    ended_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.match)


class ArchivePart(models.Model):
    """A slice of an archive's bytes. Whole, they would take one of SQLite's 4 KB pages for each match."""

    MAX_BYTES = 480

    archive = models.ForeignKey(Archive, models.CASCADE, "parts", db_index=False)
    number = models.PositiveSmallIntegerField()
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(name="archive_parts_are_unique", fields=["archive", "number"])]

    def __str__(self) -> str:
        return f"{self.archive} ({self.number})"
