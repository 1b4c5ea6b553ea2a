"""What the solver costs: building its tables, its memory, and the time of one decision."""

import os
import resource
import tempfile
import time
from pathlib import Path
from random import Random

from bench import harness
from matches.computer import tables
from matches.computer.chances import chances_at
from matches.computer.expert import expert_slip
from matches.computer.simulation import simulate
from matches.rules.sides import Pair, Side
from matches.rules.view import Viewer, view_for

MATCHES = 5000


def main() -> None:
    options = harness.parser(__doc__).parse_args()
    harness.use_settings()
    with tempfile.TemporaryDirectory() as folder:
        before, started = harness.resident_megabytes(os.getpid()), time.perf_counter()
        solver = tables.loader.solver = tables.load_or_build(Path(folder))
        building = time.perf_counter() - started
        decisions, dice = [], Random(0)
        # Novices wander over far more of the tables than experts do, and never repeat a position.
        for played, _ in simulate(MATCHES, Pair("novice", "novice"), Pair(6000, 4000), dice):
            for state in played.states:
                started = time.perf_counter()
                expert_slip(view_for(state, Viewer.HOME), Side.HOME, dice)
                decisions.append(1000 * (time.perf_counter() - started))
                chances_at(solver, state)
        figures = {
            "build_seconds": round(building, 1),
            "builder_peak_mb": round(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000),
            "tables_mb": round(sum(path.stat().st_size for path in Path(folder).glob("*/*")) / 1e6),
            "added_mb": round(harness.resident_megabytes(os.getpid()) - before),
            "decision_p50_ms": round(sorted(decisions)[len(decisions) // 2], 2),
            "decision_most_ms": round(max(decisions), 2),
        }
    harness.report(figures, options.json)


if __name__ == "__main__":
    main()
