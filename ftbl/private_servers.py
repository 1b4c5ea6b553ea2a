"""A PostgreSQL of our own, from the system's binaries. It listens only on a socket in its private folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

import psycopg

SECONDS_TO_START = 60


class MissingProgram(Exception):
    pass


def _postgresql_program(name: str) -> str:
    on_debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    if program := shutil.which(name) or (on_debian and str(on_debian[-1])):
        return program
    raise MissingProgram(f"PostgreSQL's {name} was not found.")


@contextmanager
def postgresql(*settings: str) -> Iterator[str]:
    """Gives its DATABASE_URL."""
    with tempfile.TemporaryDirectory(prefix="ftbl-pg-") as folder:
        options: dict[str, Any] = {"cwd": folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:  # which PostgreSQL refuses to run as
            options["user"] = "nobody"
            shutil.chown(folder, "nobody")
        create = [_postgresql_program("initdb"), "--auth=trust", "--username=ftbl", "--encoding=UTF8", "data"]
        subprocess.run([*create, "--no-locale", "--no-sync"], check=True, **options)
        with subprocess.Popen(
            [_postgresql_program("postgres"), "-D", "data", "-k", folder, "-h", "", *settings], **options
        ) as server:
            try:
                url = f"postgres://ftbl@/postgres?host={quote(folder)}"
                _wait_for(url)
                yield url
            finally:
                server.send_signal(signal.SIGINT)


def _wait_for(url: str) -> None:
    deadline = time.monotonic() + SECONDS_TO_START
    while True:
        try:
            return psycopg.connect(url).close()
        except psycopg.OperationalError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)
