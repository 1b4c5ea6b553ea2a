from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "matches"

    def ready(self) -> None:
        from ftbl.core import deadlines

        from .services import clock, schedule

        deadlines.register("matches", deadlines.DeadlineKind(schedule.steps_due_by, clock.give_time_back))
