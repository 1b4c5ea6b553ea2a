from .round import Round, Wager
from .seat import CarriedTokens, Seat
from .table import Limit, Table

__all__ = ["CarriedTokens", "Limit", "Round", "Seat", "Table", "Wager"]
