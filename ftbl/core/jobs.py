"""Handing work to Celery. A job is only a nudge: the step itself is a row with a due time."""

from dataclasses import dataclass

from celery import current_app
from django.db import transaction

URGENT, BACKGROUND = "urgent", "background"
QUEUES = (URGENT, BACKGROUND)  # in the order that a worker serves them


@dataclass(frozen=True, slots=True)
class Job:
    task: str
    args: tuple[int, ...] = ()  # ids and counters only, so that no secret reaches the broker or a log
    urgent: bool = False  # a person is waiting for it

    def send(self) -> None:
        queue = URGENT if self.urgent else BACKGROUND
        current_app.send_task(self.task, self.args, queue=queue, ignore_result=True)


def queue_after_commit(job: Job) -> None:
    # Robust: the commit stands if the broker is down, and the sweeper sends the job later.
    transaction.on_commit(job.send, robust=True)
