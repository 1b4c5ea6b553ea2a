from argparse import ArgumentParser
from typing import Any, NoReturn

from django.core.management import BaseCommand, CommandParser


class Command(BaseCommand):
    """A command of ours: a refused input exits 1 with a message, and that includes a bad flag."""

    requires_system_checks: list[str] = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def exit_with_one(status: int = 0, message: str | None = None) -> NoReturn:
            ArgumentParser.exit(parser, min(status, 1), message)

        parser.exit = exit_with_one  # type: ignore[method-assign]
        return parser
