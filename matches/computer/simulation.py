from collections.abc import Iterator
from random import Random

from ftbl.core.chance import SEED_BYTES, SeededChance
from matches.rules.playthrough import Played, play_through
from matches.rules.sides import Pair, Side
from matches.rules.slips import Slip
from matches.rules.state import MatchState, TeamSheet
from matches.rules.view import Viewer, view_for

from . import LEVELS

CAPTAIN = 10


def simulate(
    count: int, levels: Pair[str], ratings: Pair[int], dice: Random
) -> Iterator[tuple[Played, bytes]]:
    """Matches in which a draw is allowed, each with its seed."""
    kick_off = MatchState(Pair.of(lambda side: TeamSheet(side.title(), ratings[side], CAPTAIN)))

    managers, viewers = levels.map(LEVELS.__getitem__), Pair.of(Viewer)

    def slip_for(state: MatchState, side: Side) -> Slip:
        return managers[side](view_for(state, viewers[side]), side, dice)

    for _ in range(count):
        seed = dice.randbytes(SEED_BYTES)
        yield play_through(kick_off, slip_for, SeededChance(seed)), seed
