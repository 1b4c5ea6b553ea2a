import pytest

from matches.rules import show


@pytest.fixture(autouse=True)
def _no_kick_off_show(monkeypatch):
    """So that a match conceded straight after its kick-off finishes at once."""
    monkeypatch.setattr(show, "KICK_OFF", show.AT_ONCE)
