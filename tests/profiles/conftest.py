import pytest

from matches.rules.sides import Side
from tests.support.play import live_match, new_team, play_to_the_end, seed_where


@pytest.fixture
def home(db):
    return new_team("Dock Town")


@pytest.fixture
def away(db):
    return new_team("Hill Rovers")


@pytest.fixture
def home_win(home, away):
    """A rated match, played to the end."""
    seed = seed_where(lambda played: played.state.winner == Side.HOME)
    return play_to_the_end(live_match(home, away, seed, rated=True))
