"""The match record, format `ftbl-match/1`: writing it, and checking one that someone else wrote."""

from .reading import BadRecord
from .verifying import verify
from .writing import CONCEDED, Awarded, write_record

__all__ = ["CONCEDED", "Awarded", "BadRecord", "verify", "write_record"]
