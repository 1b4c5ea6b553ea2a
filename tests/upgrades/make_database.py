"""Save a site in mid-play as this version stores it, for `test_databases.py`: `make upgrade-database`."""

import gzip
import json
import os
import tempfile
import tomllib
from importlib import import_module

import django
from django.core.management import call_command
from django.db import connection

from tests.support.commands import PROJECT

VERSION = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
SECRET_KEY = "only for this test database"

with tempfile.TemporaryDirectory() as data_dir:
    os.environ.update(
        DJANGO_SETTINGS_MODULE="ftbl.settings",
        FTBL_DATA_DIR=data_dir,
        FTBL_SECRET_KEY=SECRET_KEY,
        FTBL_TABLES_DIR=str(PROJECT / ".cache/tables"),
        DATABASE_URL="",
        REDIS_URL="",
    )
    django.setup()
    call_command("migrate", verbosity=0)
    notes = import_module("tests.upgrades.mid_play").set_up() | {"secret_key": SECRET_KEY}
    notes["sql"] = "\n".join(connection.connection.iterdump())

path = PROJECT / f"tests/upgrades/databases/{VERSION}.json.gz"
path.parent.mkdir(exist_ok=True)
path.write_bytes(gzip.compress(json.dumps(notes).encode(), mtime=0))
print(f"Wrote {path.relative_to(PROJECT)}")
