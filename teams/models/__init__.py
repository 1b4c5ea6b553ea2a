from .coins import Transfer, Wallet
from .manager import ApiToken, Manager
from .team import Player, Team, rating_field

__all__ = ["ApiToken", "Manager", "Player", "Team", "Transfer", "Wallet", "rating_field"]
