from .challenge import Challenge
from .entries import PlayerStatistic, RatingEntry
from .event import Event
from .match import Match
from .seat import Seat, Slip

__all__ = ["Challenge", "Event", "Match", "PlayerStatistic", "RatingEntry", "Seat", "Slip"]
