"""A throwaway site, and the way that benchmarks report."""

import argparse
import json
import os
import re
import signal
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import django

FTBL = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[str]
    url: str
    environment: dict[str, str]


@contextmanager
def embedded_site() -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="ftbl-bench-") as data_dir:
        environment = os.environ | {"FTBL_DATA_DIR": data_dir, "DATABASE_URL": "", "REDIS_URL": ""}
        server = serve(environment)
        try:
            yield server
        finally:
            server.process.send_signal(signal.SIGTERM)
            server.process.communicate()


def serve(environment: dict[str, str], port: int = 0) -> Server:
    command = [*FTBL, "serve", f"--port={port}"]
    process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
    assert process.stdout is not None
    address = re.search(r"http://[^/]+", process.stdout.readline())
    if address is None:
        raise SystemExit("The site did not start.")
    return Server(process, address.group(), environment)


def use_database_of(environment: dict[str, str]) -> None:
    """Let this process call the services, to set things up. Import them only after this."""
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="ftbl.settings")
    django.setup()


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def percentiles(seconds: Sequence[float]) -> dict[str, float]:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return {
        "turns": len(seconds),
        "p50_ms": 1000 * cuts[49],
        "p99_ms": 1000 * cuts[98],
        "max_ms": 1000 * max(seconds),
    }


def parser(description: str | None) -> argparse.ArgumentParser:
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("--json", action="store_true", help="print JSON")
    return arguments


def report(figures: Mapping[str, float], as_json: bool) -> None:
    rounded = {name: round(value, 2) for name, value in figures.items()}
    print(
        json.dumps(rounded)
        if as_json
        else "\n".join(f"{name:<28}{value:>10}" for name, value in rounded.items())
    )
