"""Win chances against what happened, over matches between two experts: the worst gap in any tenth."""

import statistics
from collections import defaultdict
from random import Random

from bench import harness
from matches.computer import tables
from matches.computer.chances import chances_at
from matches.computer.position import Forecast
from matches.computer.simulation import simulate
from matches.rules.sides import Pair

ENOUGH = 1000  # with fewer forecasts in a tenth, chance alone can make a gap of 0.03
RATINGS = {"50:50": Pair(5000, 5000), "60:40": Pair(6000, 4000), "25:75": Pair(2500, 7500)}


def worst_tenth(ratings: Pair[int], matches: int) -> str:
    """Every mini-time gives three forecasts: of a win, a draw and a loss. Each kind has its own tenths."""
    tenths: dict[tuple[str, int], list[tuple[float, float]]] = defaultdict(list)
    for played, _ in simulate(matches, Pair("expert", "expert"), ratings, Random(0)):
        result = chances_at(tables.solver(), played.state)
        for state in played.states:
            forecast = chances_at(tables.solver(), state)
            for kind, chance, happened in zip(Forecast._fields, forecast, result, strict=True):
                tenths[kind, min(int(chance * 10), 9)].append((chance, happened))
    gaps = {key: abs(statistics.fmean(a - b for a, b in pairs)) for key, pairs in tenths.items()}
    judged = [key for key in gaps if len(tenths[key]) >= ENOUGH]
    kind, tenth = worst = max(judged, key=gaps.__getitem__)
    rare = sorted(len(pairs) for pairs in tenths.values() if len(pairs) < ENOUGH)
    return (
        f"{gaps[worst]:.4f} ({kind}, from {10 * tenth}%); tenths with too few forecasts to judge had {rare}"
    )


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--matches", type=int, default=20_000)
    options = parser.parse_args()
    harness.use_settings()
    harness.report({name: worst_tenth(each, options.matches) for name, each in RATINGS.items()}, options.json)


if __name__ == "__main__":
    main()
