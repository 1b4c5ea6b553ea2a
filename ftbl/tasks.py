from celery import shared_task

from ftbl import demo


@shared_task(name="ftbl.start_exhibition")
def start_exhibition() -> None:
    demo.start_exhibition()
