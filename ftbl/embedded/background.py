"""The Celery worker and the sweeper, each in a thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from celery.worker import state
from django.db import connections

from ftbl.celery import app
from ftbl.core import deadlines
from ftbl.core.jobs import QUEUES
from ftbl.core.sweeper import Sweeper

from . import broker

# A step that outlasts this is cut off. It is one transaction, so the next start simply repeats it.
SECONDS_TO_STOP = 0.5


@contextmanager
def _thread(name: str, run: Callable[[], object], stop: Callable[[], None]) -> Iterator[None]:
    def run_and_close() -> None:
        try:
            run()
        finally:
            connections.close_all()

    thread = threading.Thread(target=run_and_close, name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop()
        thread.join(SECONDS_TO_STOP)


def _stop_worker() -> None:
    state.should_stop = 0  # type: ignore[assignment]  # an exit code
    broker.stop_waiting()


@contextmanager
def worker_and_sweeper() -> Iterator[None]:
    state.should_stop = None
    broker.stopping.clear()
    deadlines.mark_outage()
    worker = app.WorkController(
        pool_cls="solo",
        concurrency=1,
        queues=QUEUES,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    sweeper = Sweeper()
    with _thread("worker", worker.start, _stop_worker), _thread("sweeper", sweeper.run, sweeper.stop):
        yield
