from celery import shared_task

from . import chores


@shared_task(name=chores.JOB.task)
def do_chores() -> None:
    chores.do_chores()
