"""Computer managers. Each sees only what a manager in its seat would see."""

from collections.abc import Callable
from random import Random

from matches.rules.sides import Side
from matches.rules.slips import Slip, automatic_slip
from matches.rules.view import View

from .novice import novice_slip

ComputerManager = Callable[[View, Side, Random], Slip]

LEVELS: dict[str, ComputerManager] = {
    "auto": lambda view, side, dice: automatic_slip(view.sides[side].box),
    "novice": novice_slip,
}
