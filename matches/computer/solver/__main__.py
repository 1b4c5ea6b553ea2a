"""Builds the tables into a folder. A process of its own, so the site keeps its core and its memory."""

import os
import sys
import threading
from pathlib import Path

from .lookup import Solver


def end_with_the_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the pipe closes, however the parent ended
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=end_with_the_parent, daemon=True).start()
    os.nice(5)
    Solver.build().save(Path(sys.argv[1]))
