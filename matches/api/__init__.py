from .challenges import ChallengeViewSet
from .matches import MatchViewSet

__all__ = ["ChallengeViewSet", "MatchViewSet"]
