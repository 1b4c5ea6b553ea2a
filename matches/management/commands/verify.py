import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from ftbl.core import commands
from ftbl.core.files import BadFile, json_values, read_text
from ftbl.core.json_nodes import BadValue
from ftbl.core.terminal import with_progress
from matches.rules.playthrough import Played
from matches.rules.record import verify
from matches.rules.state import Phase

MOST_MEGABYTES = 200


class Command(commands.Command):
    help = "Replay match records from their seeds and slips, and name the first difference."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files", nargs="+", type=Path, metavar="FILE", help="a record, or one on each line"
        )
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *args: Any, files: list[Path], as_json: bool, **options: Any) -> None:
        verified = 0
        for path in files:
            try:
                records = json_values(read_text(path, MOST_MEGABYTES))
                summary = _verify_all(records)
            except (BadFile, BadValue) as fault:
                raise CommandError(f"{path}: {fault}") from None
            verified += len(records)
            if not as_json:
                self.stdout.write(f"{path}: {summary}")
        if as_json:
            self.stdout.write(json.dumps({"verified": verified}))


def _verify_all(records: list[object]) -> str:
    if len(records) == 1:
        return f"verified, {_score(verify(records[0]))}"
    for number, record in enumerate(with_progress(records, len(records), "Replaying"), start=1):
        try:
            verify(record)
        except BadValue as fault:
            raise BadValue(f"record {number}: {fault}") from None
    return f"all {len(records)} records verified"


def _score(played: Played) -> str:
    state = played.state
    score = "{}-{}".format(*state.goals)
    if state.phase is not Phase.OVER:
        return f"{score} when play stopped after {len(played.slips)} mini-times; the result was awarded"
    return score + (", and {}-{} in the shoot-out".format(*state.shoot_out) if state.shoot_out else "")
