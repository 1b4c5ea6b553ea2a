from django.apps import AppConfig
from django.urls import register_converter
from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    """A row's id: digits that fit a 64-bit column."""

    regex = "[0-9]{1,18}"


class CoreConfig(AppConfig):
    name = "ftbl.core"

    def ready(self) -> None:
        register_converter(IdConverter, "id")
