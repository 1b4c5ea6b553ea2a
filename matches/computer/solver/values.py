"""Backward induction: the score to expect from every box, standing and tally of the opponent.

The opponent is taken to lay automatic slips. A win counts 1 and a draw a half.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from matches.rules.chips import COMBINATIONS, Box
from matches.rules.odds import gains_of
from matches.rules.slips import automatic_slip
from matches.rules.table import SECTORS

from . import grid
from .grid import Floats
from .plans import Payouts

AT_THE_WHISTLE = np.tile((np.sign(grid.LEAD_AT)[:, None] + 1) / 2, grid.OPPONENT_STEPS).astype(np.float32)


def solve(payouts: Mapping[int, Payouts]) -> NDArray[np.uint16]:
    """[combinations left, standing, opponent's step], between a side's own spin and the opponent's."""
    values = np.zeros((grid.row_of(tuple(COMBINATIONS)), *AT_THE_WHISTLE.shape), np.uint16)
    values[0] = grid.packed(after_own_spin(AT_THE_WHISTLE, 0))
    for size in range(1, len(COMBINATIONS)):
        for box in combinations(COMBINATIONS, size):
            row, best = grid.row_of(box), np.zeros_like(AT_THE_WHISTLE)
            for combination in box:
                after = values[row - grid.row_of((combination,))].astype(np.float32)
                np.maximum(best, payouts[combination].worth(after).max(axis=0), out=best)
            values[row] = grid.packed(after_own_spin(best / grid.CERTAIN, size))
    return values


def after_own_spin(next_mini_time: Floats, still_to_play: int) -> Floats:
    after = grid.before_the_set_piece(next_mini_time, 0.5) if still_to_play else next_mini_time
    moves = _opponents_spin(len(COMBINATIONS) - still_to_play)
    return sum(
        (after[grid.after_goals(-goals)] @ move for goals, move in moves.items()), np.zeros_like(after)
    )


@cache
def _opponents_spin(combination: int) -> dict[int, Floats]:
    """For each number of goals, the chance of [step after, step before]."""
    moves: dict[int, Floats] = {}
    for gain, sectors in Counter(gains_of(automatic_slip(Box(), combination).bets)).items():
        for before, points in enumerate(grid.OPPONENT_POINTS):
            goals, over = divmod(points + gain // 100, grid.GOAL)
            below, toward = grid.opponent_steps(over)
            move = moves.setdefault(goals, np.zeros((grid.OPPONENT_STEPS,) * 2, np.float32))
            move[below : below + 2, before] += np.array([1 - toward, toward]) * sectors / len(SECTORS)
    return moves
