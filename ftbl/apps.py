from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "ftbl"

    def ready(self) -> None:
        # Here and not in `ftbl/__init__.py`, so that the pure rules can be imported without Celery.
        import_module("ftbl.celery")
