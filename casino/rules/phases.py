"""The order of a round."""

from enum import StrEnum

from .houses import House


class Phase(StrEnum):
    OPEN = "open"
    LAUNCHED = "launched"  # the ball runs, and bets are still taken
    CALLED = "called"  # no more bets, and the ball is still in the dealer's hand
    SPINNING = "spinning"  # no more bets, and the ball runs
    MARKED = "marked"  # the pocket is drawn, and the dolly is on its number
    PAID = "paid"
    OVER = "over"  # the dolly is lifted
    NO_SPIN = "no-spin"


TAKING_BETS = (Phase.OPEN, Phase.LAUNCHED)
BEFORE_THE_DRAW = (*TAKING_BETS, Phase.CALLED, Phase.SPINNING)


def phase_after(phase: Phase, house: House) -> Phase:
    second = Phase.CALLED if house.calls_before_the_launch else Phase.LAUNCHED
    order = (Phase.OPEN, second, Phase.SPINNING, Phase.MARKED, Phase.PAID, Phase.OVER)
    return order[order.index(phase) + 1]
