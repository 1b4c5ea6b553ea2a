from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TeamsConfig(AppConfig):
    name = "teams"
    verbose_name = _("Teams")

    def ready(self) -> None:
        from ftbl.core import chores

        from .services.guests import clear_idle_guests

        chores.register(clear_idle_guests)
