import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ftbl.core import commands
from ftbl.core.files import BadFile, json_values, open_text
from ftbl.core.json_nodes import BadValue
from tournaments.groups_file import Group, read_groups
from tournaments.rules.tables import Row, TieBreak, rank
from tournaments.wording import TIE_BREAKS

MOST_MEGABYTES = 10


class Command(commands.Command):
    help = "Rank the groups in a JSON file, and name each tie-break that was needed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *args: Any, file: Path, as_json: bool, **options: Any) -> None:
        try:
            with open_text(file, MOST_MEGABYTES) as text:
                data, *more = json_values(text, MOST_MEGABYTES)
            if more:
                raise BadFile("holds more than one JSON value")
            tie_breaks, groups = read_groups(data)
        except (BadFile, BadValue) as fault:
            raise CommandError(f"{file}: {fault}") from None
        ranked = [(group, rank(range(len(group.teams)), group.results, tie_breaks)) for group in groups]
        if as_json:
            orders = [
                {"name": group.name, "order": [group.teams[row.team] for row in rows]}
                for group, rows in ranked
            ]
            self.stdout.write(json.dumps({"groups": orders}))
            return
        console = Console()
        with console.capture() as printed:
            for group, rows in ranked:
                console.print(_table(group, rows))
        self.stdout.write(printed.get())


def _table(group: Group, rows: list[Row]) -> Table:
    table = Table("", "Team", "P", "W", "D", "L", "Goals", "Pts", "Above the next on", title=Text(group.name))
    for place, row in enumerate(rows, start=1):
        by = row.above_next_by
        tie_break = "a lot (here, the alphabet)" if by is TieBreak.LOT else TIE_BREAKS[by] if by else ""
        figures = (
            row.played,
            row.won,
            row.drawn,
            row.lost,
            f"{row.goals}-{row.conceded}",
            row.points,
            tie_break,
        )
        table.add_row(*(Text(str(cell)) for cell in (place, group.teams[row.team], *figures)))
    return table
