from typing import Any

from ftbl.core import commands
from profiles.services import count_missed_matches


class Command(commands.Command):
    help = "Add to the statistics any finished match that is not in them yet."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Matches added to the statistics: {count_missed_matches()}.")
