"""A combination has thousands of plans. A few dozen, well chosen, do as well and solve far sooner."""

import numpy as np

from matches.rules.chips import COMBINATIONS

from . import grid
from .grid import Floats
from .plans import Odds, Plan, every_plan
from .values import AT_THE_WHISTLE, after_own_spin

RISING, FALLING = tuple(COMBINATIONS), tuple(reversed(COMBINATIONS))
MENU_SIZES = {RISING: 28, FALLING: 36}  # a menu grows to this size to suit that order of play
LIKELY_STANDINGS = grid.STANDINGS[(grid.LEAD_AT >= -2) & (grid.LEAD_AT <= 1)]
SAMPLED_STEPS = slice(1, None, 5)


def choose_menus() -> dict[int, list[Plan]]:
    """Each combination's plans, the most useful first."""
    plans = {combination: every_plan(combination) for combination in COMBINATIONS}
    odds = {combination: Odds.of(plans[combination]) for combination in COMBINATIONS}
    chosen: dict[int, list[int]] = {combination: [] for combination in COMBINATIONS}
    for order, size in MENU_SIZES.items():
        values: Floats = AT_THE_WHISTLE
        for still_to_play, combination in enumerate(reversed(order)):
            after = after_own_spin(values, still_to_play)
            worth = odds[combination].worth(after[:, SAMPLED_STEPS], LIKELY_STANDINGS)
            _extend(chosen[combination], worth.reshape(len(worth), -1), size)
            gains, chances = odds[combination]
            values = Odds(gains, chances[chosen[combination]]).worth(after).max(axis=0)
    return {
        combination: [plans[combination][index] for index in chosen[combination]] for combination in chosen
    }


def _extend(chosen: list[int], worth: Floats, size: int) -> None:
    """Keep adding the plan that most improves the best choice, summed over the positions."""
    candidates = np.unique(worth.argmax(axis=0))
    best = worth[chosen].max(axis=0, initial=0)
    while len(chosen) < size:
        gains = np.maximum(worth[candidates] - best, 0).sum(axis=1)
        if not gains.any():
            return
        chosen.append(int(candidates[gains.argmax()]))
        best = np.maximum(best, worth[chosen[-1]])
