import os

import hypothesis
import pytest
from django.core.cache import cache
from django.db import connection

from tests.support.site import running_site

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None
)
hypothesis.settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    left_out = "own_servers" if connection.vendor == "postgresql" else "postgresql_only"
    items[:] = [item for item in items if not item.get_closest_marker(left_out)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure. {report.longrepr[2]}"
    return report


def pytest_terminal_summary(terminalreporter):
    reasons = [
        report.longrepr[2].removeprefix("Skipped: ") for report in terminalreporter.stats.get("skipped", [])
    ]
    for reason in sorted(set(reasons)):
        terminalreporter.write_sep("!", f"SKIPPED {reasons.count(reason)}: {reason}", red=True, bold=True)


@pytest.fixture(autouse=True)
def _no_rate_limit_carries_over():
    cache.clear()


@pytest.fixture
def site(transactional_db, caplog):
    """The embedded site on a free port, with its real worker and sweeper. It must log no error."""
    with running_site() as running:
        yield running
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
