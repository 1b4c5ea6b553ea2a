"""The axes of the tables.

A side's *standing* is one number: 50 for each goal of its lead, plus its whole points toward the next goal.
So a spin simply adds to it.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from matches.computer.position import largest_stake
from matches.rules import set_pieces
from matches.rules.state import POINTS_FOR_A_GOAL

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]

GOAL = POINTS_FOR_A_GOAL // 100
WIDEST_LEAD = 6  # a wider one counts as this
LEADS = 2 * WIDEST_LEAD + 1
STANDINGS = np.arange(LEADS * GOAL)
LEAD_AT = STANDINGS // GOAL - WIDEST_LEAD
STEP = 4  # the opponent's points are kept more coarsely, and interpolated
OPPONENT_POINTS = range(0, GOAL, STEP)
OPPONENT_STEPS = len(OPPONENT_POINTS)
CERTAIN = np.iinfo(np.uint16).max  # chances are stored in 16 bits
SET_PIECE_GOAL = float(set_pieces.GOAL_CHANCE)


def standing_of(lead: int, points: int) -> int:
    return (min(max(lead, -WIDEST_LEAD), WIDEST_LEAD) + WIDEST_LEAD) * GOAL + points


@cache
def after_goals(goals: int) -> Integers:
    """Where each standing goes when the lead changes by `goals`."""
    return (np.clip(LEAD_AT + goals, -WIDEST_LEAD, WIDEST_LEAD) + WIDEST_LEAD) * GOAL + STANDINGS % GOAL


def before_the_set_piece(after: Floats, weight: float | Floats) -> Floats:
    scored, conceded = after[after_goals(1)] - after, after[after_goals(-1)] - after
    return (after + SET_PIECE_GOAL * (weight * scored + (1 - weight) * conceded)).astype(np.float32)


def opponent_steps(points: float) -> tuple[int, float]:
    """The step below these points, and how far they are toward the next."""
    place = min(points, OPPONENT_POINTS[-1]) / STEP
    below = min(int(place), OPPONENT_STEPS - 2)
    return below, place - below


def threat(points: float, stake: int, to_play: int) -> float:
    """The tables' opponent has kept its largest combinations. One with less counts as further from a goal."""
    return max(0, points - (largest_stake(to_play) - stake))


def row_of(combinations: tuple[int, ...]) -> int:
    return sum(1 << (combination - 1) for combination in combinations)


def packed(chances: Floats) -> NDArray[np.uint16]:
    return np.rint(chances * CERTAIN).astype(np.uint16)
