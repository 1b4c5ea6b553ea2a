"""How the computer levels score against each other, with 95% confidence intervals. A draw counts a half."""

import statistics
from itertools import combinations
from random import Random

from bench import harness
from matches.computer import LEVELS
from matches.computer.simulation import simulate
from matches.rules.sides import Pair, Side

SCORES = {Side.HOME: 1.0, None: 0.5, Side.AWAY: 0.0}


def score(home: str, away: str, matches: int) -> str:
    results = simulate(matches, Pair(home, away), Pair(5000, 5000), Random(f"{home} {away}"))
    scores = [SCORES[played.state.winner] for played, _ in results]
    return f"{statistics.fmean(scores):.4f} ± {1.96 * statistics.stdev(scores) / matches**0.5:.4f}"


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--matches", type=int, default=20_000)
    parser.add_argument("--pair", nargs=2, choices=LEVELS, action="append", help="every pair, if not given")
    options = parser.parse_args()
    harness.use_settings()
    pairs = options.pair or combinations(reversed(LEVELS), 2)
    harness.report(
        {f"{home}_v_{away}": score(home, away, options.matches) for home, away in pairs}, options.json
    )


if __name__ == "__main__":
    main()
