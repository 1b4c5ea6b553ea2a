"""Visitors of a site in another process, who have only HTTP and sockets."""

import json
import re
from contextlib import contextmanager
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor

from websockets.sync.client import connect

from tests.support.commands import browser, fetch
from tests.support.site import SOCKET_OPTIONS, MatchClient, wait_until


def matches(url, status):
    return json.loads(fetch(f"{url}/api/v1/matches/?status={status}"))["results"]


def wait_for_the_demo(url):
    """Its first eight matches have no show, so they end as soon as the worker has played them."""
    wait_until(lambda: set(range(1, 9)) <= {match["id"] for match in matches(url, "finished")}, patience=180)


class Visitor:
    def __init__(self, session=None):
        self._session, self._cookies = session, CookieJar()
        self._browser = browser(HTTPCookieProcessor(self._cookies))

    def post(self, url, form_page, **fields):
        """Gives the address that the form leads to."""
        token = re.search(
            r'csrfmiddlewaretoken" value="(\w+)', self._browser.open(form_page).read().decode()
        )[1]
        return self._browser.open(url, urlencode({"csrfmiddlewaretoken": token, **fields}).encode()).url

    def play_the_computer(self, site):
        return int(self.post(f"{site}/play/computer/", site).split("/")[-2])

    def challenge(self, site, friend, clock_seconds=60):
        link = self.post(f"{site}/challenges/", site, clock_seconds=clock_seconds, allow_draw="on")
        return int(friend.post(f"{link}accept/", site).split("/")[-2])

    @contextmanager
    def at(self, site, match_id):
        headers = {"Cookie": f"sessionid={self._session or self._cookie('sessionid')}"}
        url = f"{site.replace('http', 'ws')}/ws/matches/{match_id}/"
        with connect(url, additional_headers=headers, **SOCKET_OPTIONS) as socket:
            yield MatchClient(socket)

    def _cookie(self, name):
        return next((cookie.value for cookie in self._cookies if cookie.name == name), "")
