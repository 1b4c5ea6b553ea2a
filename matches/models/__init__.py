from .challenge import Challenge
from .entries import PlayerStatistic, RatingEntry
from .event import Event
from .match import Match
from .seat import Seat, Slip
from .stakes import Pot, Seek

__all__ = ["Challenge", "Event", "Match", "PlayerStatistic", "Pot", "RatingEntry", "Seat", "Seek", "Slip"]
