from django.apps import AppConfig


class TeamsConfig(AppConfig):
    name = "teams"

    def ready(self) -> None:
        from ftbl.core import chores

        from .services.guests import clear_idle_guests

        chores.register(clear_idle_guests)
