import gzip
import re
from urllib.parse import urljoin

import brotli
import pytest
from django.templatetags.static import static
from django.test import Client

from ftbl.core import static_files
from tests.support.commands import PROJECT
from tests.support.play import new_team

SCRIPT = "js/match/main.js"


@pytest.mark.parametrize(
    ("accepted", "encoding", "unpack"),
    [
        ("gzip, br", "br", brotli.decompress),
        ("gzip, br;q=0", "gzip", gzip.decompress),
        ("", None, bytes),
    ],
)
def test_a_file_is_compressed_as_the_browser_allows_and_kept_for_good(client, accepted, encoding, unpack):
    response = client.get(static(SCRIPT), headers={"Accept-Encoding": accepted})
    assert unpack(b"".join(response)) == (PROJECT / "static" / SCRIPT).read_bytes()
    assert (response.get("Content-Encoding"), response["Vary"]) == (encoding, "Accept-Encoding")
    assert "immutable" in response["Cache-Control"]
    assert response["Content-Type"].startswith("text/javascript")


@pytest.mark.django_db
def test_a_change_to_an_imported_module_moves_every_address_and_the_old_ones_are_gone(settings, tmp_path):
    def deploy(text):
        (tmp_path / "imported.js").write_text(text)
        static_files.version.cache_clear()
        return urljoin(static(SCRIPT), "../../imported.js")

    settings.STATICFILES_DIRS = [*settings.STATICFILES_DIRS, tmp_path]
    try:
        old, same, new = deploy("1"), deploy("1"), deploy("2")
        assert old == same != new
        assert (Client().get(old).status_code, b"".join(Client().get(new))) == (404, b"2")
    finally:
        static_files.version.cache_clear()


def test_a_file_without_the_version_is_checked_on_every_use(client):
    assert "max-age=0" in client.get(f"/static/{SCRIPT}")["Cache-Control"]


def test_no_page_script_or_style_names_a_file_without_the_version():
    files = [path for folder in ("static", "templates") for path in (PROJECT / folder).rglob("*.*")]
    assert [path for path in files if re.search(rb"""["'(`]/static/""", path.read_bytes())] == []


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/rules/", "/api/v1/players/"])
def test_pages_and_json_are_compressed_to_a_length_that_gives_nothing_away(client, path):
    new_team()
    bodies = [client.get(path, headers={"Accept-Encoding": "gzip"}).content for _ in range(8)]
    assert max(map(len, bodies)) < len(gzip.decompress(bodies[0])) / 2
    assert len(set(map(len, bodies))) > 1
