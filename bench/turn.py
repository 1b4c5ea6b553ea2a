"""From the second confirm to the result at the client, on the embedded site."""

import asyncio
from itertools import islice

from bench import harness
from bench.managers import pairs_of_guests, timed_match


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--matches", type=int, default=50)
    options = parser.parse_args()
    turns: list[float] = []
    with harness.embedded_site() as site:
        for guests in islice(pairs_of_guests(site.url), options.matches):
            turns += asyncio.run(timed_match(guests, guests[0].challenge(guests[1])))
    harness.report(harness.percentiles(turns), options.json)


if __name__ == "__main__":
    main()
