import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.support import play
from tests.support.board import commentary, expect_draft, expect_period, part, pick, spot
from tests.support.play import live_match, seat

WRONG_CLOCK = """{
    const RealDate = Date;
    Date = class extends RealDate {
        constructor(...given) { super(...(given.length ? given : [Date.now()])); }
        static now() { return RealDate.now() + OFFSET; }
    };
}"""
KEEP_SOCKETS = """{
    window.sockets = [];
    window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };
}"""


def assert_the_countdown_is_right(page, match):
    most = (seat(match, "home").deadline - timezone.now()).total_seconds()
    minutes, seconds = part(page, "clock", "home").inner_text().split(":")
    least = (seat(match, "home").deadline - timezone.now()).total_seconds()
    assert least - 3 <= 60 * int(minutes) + int(seconds) <= most + 3


@pytest.mark.parametrize("seconds_off", [90, -90])
def test_the_countdown_is_right_on_a_device_whose_clock_is_off(at_the_table, seconds_off):
    match, script = live_match(clock_seconds=600), WRONG_CLOCK.replace("OFFSET", str(seconds_off * 1000))
    page = at_the_table(match, prepare=lambda page: page.add_init_script(script))
    assert page.evaluate("Date.now()") / 1000 - timezone.now().timestamp() == pytest.approx(
        seconds_off, abs=10
    )
    assert_the_countdown_is_right(page, match)


def test_a_reload_brings_back_the_draft_the_clock_and_every_event_once(at_the_table):
    match = live_match(clock_seconds=600)
    page = at_the_table(match)
    play.confirm(match, "home")
    play.confirm(match, "away")
    expect_period(page, "Mini-time 2/11")
    pick(page, 5)
    spot(page, "mf").click()
    expect_draft(match, "mf")
    before = commentary(page), part(page, "slots").inner_text()
    page.reload()
    expect(page.locator(".laid")).to_have_count(1)
    assert (commentary(page), part(page, "slots").inner_text()) == before
    assert_the_countdown_is_right(page, match)


def test_a_slip_confirmed_while_offline_goes_in_when_the_connection_is_back(at_the_table, visitor):
    match = live_match(clock_seconds=600)
    page = at_the_table(match)
    page.context.set_offline(True)
    expect(part(page, "reconnecting")).to_be_visible()
    play.confirm(match, "away")
    pick(page, 1)
    spot(page, "number:7r").click()
    part(page, "confirm").click()
    expect(part(page, "confirm")).to_have_text("Sending…")
    page.context.set_offline(False)
    expect_period(page, "Mini-time 2/11")
    expect(part(page, "reconnecting")).to_be_hidden()
    assert match.events.get(type="slips").data["home"]["bets"][0]["spot"] == "number:7r"
    (spectator := visitor()).goto(match.get_absolute_url())
    expect_period(spectator, "Mini-time 2/11")
    assert commentary(page) == commentary(spectator)


def test_a_dropped_socket_is_opened_again_from_the_last_event(at_the_table):
    match = live_match(clock_seconds=3600)
    page = at_the_table(match, prepare=lambda page: page.add_init_script(KEEP_SOCKETS))
    page.evaluate("sockets[0].close()")
    play.confirm(match, "away")
    expect(part(page, "clock", "away")).to_have_text("Bet in")
    assert page.evaluate("sockets[1].url").split("&")[0].endswith("?after=2")


def test_reconnects_back_off_with_jitter(visitor):
    (page := visitor()).goto("/rules/")
    delays = page.evaluate("""async () => {
        const { retryDelay } = await import("/static/js/core/live-socket.js");
        return [0, 3, 30].map((failures) => Array.from({ length: 50 }, () => retryDelay(failures)));
    }""")
    assert max(delays[0]) < min(delays[1])
    assert max(delays[2]) <= 5000
    assert all(len(set(same_failures)) > 40 for same_failures in delays)


def test_two_tabs_stay_in_step(at_the_table):
    match = live_match(clock_seconds=3600)
    one, other = at_the_table(match), at_the_table(match)
    pick(one, 2)
    spot(one, "number:7r").click()
    expect(other.locator(".laid")).to_have_count(1)
    spot(other, "red").click()
    expect(one.locator(".laid")).to_have_count(2)
    part(one, "confirm").click()
    expect(part(other, "confirm")).to_have_text("Bet is in")
