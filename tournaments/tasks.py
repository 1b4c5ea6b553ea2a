from celery import shared_task

from .services import progress, reminders


@shared_task(name="tournaments.advance")
def advance(tournament_id: int) -> None:
    progress.advance(tournament_id)


@shared_task(name="tournaments.kick_off")
def kick_off(tournament_id: int, fixture_id: int) -> None:
    progress.kick_off(tournament_id, fixture_id)


@shared_task(name="tournaments.remind")
def remind(tournament_id: int) -> None:
    reminders.remind(tournament_id)
