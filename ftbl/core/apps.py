from django.apps import AppConfig
from django.urls import register_converter

from .ids import IdConverter


class CoreConfig(AppConfig):
    name = "ftbl.core"

    def ready(self) -> None:
        from . import chores

        register_converter(IdConverter, "id")
        chores.register(chores.clear_expired_sessions)
