import os
import subprocess
import sys

import pytest

from ftbl.private_servers import MissingProgram, postgresql
from tests.support.commands import PROJECT


def test_the_races_on_postgresql():
    try:
        with postgresql("--fsync=off") as url:
            command = [
                sys.executable,
                "-m",
                "pytest",
                "-q",
                "--tb=short",
                "-m",
                "race",
                "-p",
                "no:cacheprovider",
            ]
            variables = os.environ | {"TEST_DATABASE_URL": url}
            result = subprocess.run(command, cwd=PROJECT, env=variables, capture_output=True, text=True)
    except MissingProgram:
        pytest.skip("PostgreSQL is not installed, so the races ran on SQLite alone")
    assert result.returncode == 0, result.stdout
