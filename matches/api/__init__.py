from .challenges import ChallengeViewSet
from .matches import MatchViewSet
from .spots import SpotViewSet

__all__ = ["ChallengeViewSet", "MatchViewSet", "SpotViewSet"]
