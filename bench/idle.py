"""What the embedded site uses while nobody plays, and how long it takes to stop. Linux only."""

import signal
import time

from bench import harness
from bench.managers import Guest

SECONDS = 30


def main() -> None:
    options = harness.parser(__doc__).parse_args()
    with harness.embedded_site() as site:
        pid = site.process.pid
        Guest(site.url).challenge(Guest(site.url))  # so that pages and templates are loaded
        before = harness.cpu_seconds(pid)
        time.sleep(SECONDS)
        figures = {
            "percent_of_a_core": 100 * (harness.cpu_seconds(pid) - before) / SECONDS,
            "resident_mb": harness.resident_megabytes(pid),
        }
        started = time.perf_counter()
        site.process.send_signal(signal.SIGINT)
        site.process.wait()
        harness.report(figures | {"seconds_to_stop": time.perf_counter() - started}, options.json)


if __name__ == "__main__":
    main()
