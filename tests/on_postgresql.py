"""Run the tests on a private PostgreSQL: `python -m tests.on_postgresql [pytest's arguments]`."""

import os
import subprocess
import sys

from ftbl.serving.stack import throwaway_postgresql


def run_tests(*arguments, **options):
    with throwaway_postgresql("--fsync=off") as server:
        variables = os.environ | {"TEST_DATABASE_URL": server.url}
        return subprocess.run([sys.executable, "-m", "pytest", *arguments], env=variables, **options)


if __name__ == "__main__":
    sys.exit(run_tests(*sys.argv[1:]).returncode)
