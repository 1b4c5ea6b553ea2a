from celery import shared_task

from .services import schedule


@shared_task(name="casino.take_due_steps")
def take_due_steps(table_id: int) -> None:
    schedule.take_due_steps(table_id)
