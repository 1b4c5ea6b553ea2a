"""Writing an archive's bytes."""

from matches.models import ArchivePart


def store_archive(match_id: int, packed: bytes) -> None:
    """Replace the archive's parts. The caller has made or locked its row in this transaction."""
    ArchivePart.objects.filter(archive=match_id).delete()
    size = ArchivePart.MAX_BYTES
    ArchivePart.objects.bulk_create(
        ArchivePart(archive_id=match_id, number=number, content=packed[start : start + size])
        for number, start in enumerate(range(0, len(packed), size))
    )
