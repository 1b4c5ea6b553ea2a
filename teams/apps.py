from django.apps import AppConfig


class TeamsConfig(AppConfig):
    name = "teams"

    def ready(self) -> None:
        from ftbl.core import chores

        from .accounts import clear_idle_guests

        chores.register(clear_idle_guests)
