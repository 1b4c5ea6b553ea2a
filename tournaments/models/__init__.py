from .fixture import Entry, Fixture
from .notes import Announcement, LogLine
from .tournament import Tournament

__all__ = ["Announcement", "Entry", "Fixture", "LogLine", "Tournament"]
