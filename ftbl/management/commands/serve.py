import gc
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from filelock import FileLock, Timeout

from ftbl import demo, first_admin
from ftbl.core import commands
from ftbl.embedded import addresses
from ftbl.embedded.background import worker_and_sweeper
from ftbl.embedded.web import listen, web_server


class Command(commands.Command):
    help = "Migrate, make the first admin, and run the whole site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add teams and matches to look at")
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), ExitStack() as running:
            running.enter_context(self._own_the_data())
            listener = running.enter_context(self._listen(host, port))
            password = self._prepare_the_data(with_demo=options["demo"])
            server = web_server()
            running.enter_context(worker_and_sweeper())
            self._greet(self._open_to(host, listener.getsockname()[1]), password)
            _tune_for_latency()
            server.run([listener])

    def _own_the_data(self) -> Any:
        data_dir = settings.FTBL_DATA_DIR
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            return FileLock(data_dir / "serve.lock").acquire(blocking=False)
        except Timeout:
            raise CommandError(f"Another `ftbl serve` is using {data_dir}. Stop it first.") from None
        except OSError as error:
            raise CommandError(
                f"Cannot keep data in {data_dir}: {error.strerror}. Set FTBL_DATA_DIR."
            ) from None

    def _listen(self, host: str, port: int) -> socket.socket:
        try:
            return listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None

    def _prepare_the_data(self, with_demo: bool) -> str | None:
        try:
            call_command("migrate", interactive=False, verbosity=0)
        except OperationalError as error:
            raise CommandError(f"Cannot use the database: {error}") from None
        password = first_admin.ensure_first_admin()
        if with_demo:
            demo.seed_once()
            demo.keep_an_exhibition_live()
        return password

    def _open_to(self, host: str, port: int) -> list[str]:
        """Accept the names that `host` stands for, and return the site's addresses."""
        names = addresses.host_names(host)
        settings.ALLOWED_HOSTS += names
        urls = [f"http://{names[0]}:{port}"]
        if host not in addresses.LOOPBACK and not settings.FTBL_PUBLIC_URL:
            settings.FTBL_PUBLIC_URL = urls[0]
        if host in addresses.EVERY_INTERFACE:
            urls.insert(0, f"http://localhost:{port}")
        return list(dict.fromkeys(filter(None, [*urls, settings.FTBL_PUBLIC_URL])))

    def _greet(self, urls: list[str], password: str | None) -> None:
        self.stdout.write(self.style.SUCCESS(f"FTBL Roulette is running at {urls[0]}/"))
        for url in urls[1:]:
            self.stdout.write(f"  Other devices: {url}/")
        sign_in = f"  user: {first_admin.USERNAME}  password: {password}" if password else ""
        self.stdout.write(f"  Admin: {urls[0]}/admin/{sign_in}")
        self.stdout.write("  Ctrl-C stops it.")
        self.stdout.flush()


def _tune_for_latency() -> None:
    connection.close()
    gc.freeze()  # or each full collection walks all of Django, and stalls a turn for tens of milliseconds
    sys.setswitchinterval(0.001)  # a turn passes through three threads, and by default each can wait 5 ms
