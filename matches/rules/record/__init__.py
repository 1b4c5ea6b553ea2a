"""The match record, format `ftbl-match/1`: writing it, and checking one that someone else wrote."""

from .verifying import verify
from .writing import CONCEDED, CORRECTED, Awarded, write_record

__all__ = ["CONCEDED", "CORRECTED", "Awarded", "verify", "write_record"]
