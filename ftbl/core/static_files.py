"""Static files, compressed and cached for good, with no build step.

Their addresses share one folder, which is named after the contents of them all. So modules can import
each other by relative path, and a browser never mixes the files of two versions.
"""

import asyncio
import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from servestatic.compress import Compressor
from servestatic.middleware import ServeStaticMiddleware
from servestatic.utils import parse_accept_encoding

FOR_GOOD = "public, max-age=31536000, immutable"
ENCODINGS = {"br": Compressor.compress_brotli, "gzip": Compressor.compress_gzip}
TEXT = (".css", ".js", ".json", ".svg", ".webmanifest")


@cache
def version() -> str:
    digest = hashlib.sha256()
    files = [file for finder in finders.get_finders() for file in finder.list([])]
    for name, storage in sorted(files, key=lambda file: file[0]):
        digest.update(name.encode() + hashlib.sha256(Path(storage.path(name)).read_bytes()).digest())
    return digest.hexdigest()[:12]


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{version()}/{name}")


@cache
def _compressed(name: str, encoding: str) -> bytes:
    return ENCODINGS[encoding](Path(str(finders.find(name))).read_bytes())


class StaticFilesMiddleware(ServeStaticMiddleware):
    """ServeStatic only serves compressed copies that are on disk. These are made when first asked for."""

    def add_files_from_finders(self) -> None:
        """Put off until a file is wanted, so that a start does not wait for it."""

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith(self.static_prefix):
            return await self.get_response(request)
        if not self.files:
            super().add_files_from_finders()
        name = request.path_info.removeprefix(f"{self.static_prefix}{version()}/")
        if (file := self.files.get(self.static_prefix + name)) is None:
            return await super().__call__(request)
        accepted = parse_accept_encoding(request.headers.get("Accept-Encoding", ""))
        encoding = next((each for each in ENCODINGS if each in accepted), None)
        response: HttpResponseBase
        if encoding and name.endswith(TEXT) and request.method == "GET":
            body = await asyncio.to_thread(_compressed, name, encoding)
            response = HttpResponse(body, f"{self.media_types.get_type(name)}; charset={self.charset}")
            response["Content-Encoding"], response["Content-Length"] = encoding, len(body)
        else:
            response = await self.aserve(file, request)
        response["Cache-Control"], response["Vary"] = FOR_GOOD, "Accept-Encoding"
        return response
