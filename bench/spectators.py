"""How many spectators one web process holds, the memory of each, and an event's time to reach them."""

import statistics
import time

from bench import harness
from bench.crowd import Crowd
from bench.staged_match import staged_match


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--spectators", type=int, default=10_000)
    options = parser.parse_args()
    with harness.services(webs=1, workers=1) as stack, staged_match(port := stack.web_ports[0]) as match:
        web = stack.processes["web-1"].pid
        before, started = harness.resident_megabytes(web), time.perf_counter()
        with Crowd(port, match.path, options.spectators, b'"betting"') as crowd:
            joining = time.perf_counter() - started
            seconds = [match.timed_event(crowd, mini_time) for mini_time in range(1, 6)]
            figures = {
                "spectators": options.spectators,
                "kb_each": 1000 * (harness.resident_megabytes(web) - before) / options.spectators,
                "joins_a_second": options.spectators / joining,
                "event_ms": 1000 * statistics.median(seconds),
            }
    harness.report(figures, options.json)


if __name__ == "__main__":
    main()
