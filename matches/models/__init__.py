from .archive import Archive, ArchivePart
from .challenge import Challenge
from .entries import PlayerStatistic, RatingEntry
from .event import Event
from .match import Match
from .seat import Seat, Slip
from .stakes import Pot, Seek

__all__ = [
    "Archive",
    "ArchivePart",
    "Challenge",
    "Event",
    "Match",
    "PlayerStatistic",
    "Pot",
    "RatingEntry",
    "Seat",
    "Seek",
    "Slip",
]
