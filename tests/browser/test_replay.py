import pytest
from django.urls import reverse
from playwright.sync_api import expect

from matches.selectors import record_of
from tests.support.axe import assert_accessible
from tests.support.board import commentary, expect_period, part
from tests.support.study import conceded_match, shoot_out_match


@pytest.fixture
def long_match(transactional_db):
    """Played before the site starts, so that its worker takes no part."""
    return shoot_out_match()


def replay_of(match, query=""):
    return reverse("match-replay", args=[match.pk]) + query


def landed(page):
    return page.locator(".sector.landed").get_attribute("data-sector")


def test_a_match_is_stepped_and_played_through_without_its_review(long_match, visitor):
    match, page = long_match, visitor()
    record = record_of(match)
    page.route("**/review/", lambda route: route.abort())
    page.goto(match.get_absolute_url())
    expect(part(page, "verdict")).to_contain_text("win the shoot-out")
    as_it_was_live = commentary(page)

    page.goto(replay_of(match, "?mini_time=7"))
    expect_period(page, "Mini-time 7/11")
    expect(part(page, "review-state")).to_have_text("The review could not be loaded.")
    slips = record["mini_times"][6]
    expect(page.locator(".laid")).to_have_count(len(slips["home"]["bets"]) + len(slips["away"]["bets"]))
    home, away = (each["sector"] for each in record["events"] if "sector" in each and each["mini_time"] == 7)
    page.keyboard.press("ArrowRight")
    assert landed(page) == home
    part(page, "forward").click()
    assert landed(page) == away
    page.keyboard.press("ArrowLeft")
    assert landed(page) == home
    page.keyboard.press("Shift+ArrowLeft")
    page.wait_for_url("**/replay/?mini_time=6")
    page.get_by_role("link", name="Mini-time 13").click()
    expect_period(page, "Extra time 2/2")

    page.clock.install()
    page.clock.pause_at("2100-01-01")
    part(page, "play").click()
    expect(part(page, "caption")).to_have_text(f"Spinning for {match.home.name}")
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(10_000)
    expect(page.locator(".sector.landed")).to_have_count(0)
    part(page, "play").click()
    page.clock.run_for(120_000)
    expect(part(page, "verdict")).to_be_visible()
    expect(part(page, "play")).to_have_attribute("aria-label", "Play")
    expect(page.locator(".kicks .scored")).to_have_count(sum(record["result"]["shoot_out"]))
    assert commentary(page) == as_it_was_live


def test_a_match_conceded_at_kick_off_has_a_replay_too(visitor):
    match, page = conceded_match(0), visitor(phone=True)
    page.route("**/review/", lambda route: route.abort())
    page.goto(replay_of(match, "?mini_time=1"))
    expect(part(page, "no-such-mini-time")).to_be_visible()
    expect(part(page, "score")).to_have_text("0–0")
    part(page, "forward").tap()
    expect(part(page, "latest")).to_have_text(f"{match.away.name} concede the match.")
    part(page, "forward").tap()
    expect(part(page, "verdict")).to_have_text(f"{match.home.name} are awarded the match, 3–0.")
    assert_accessible(page)
