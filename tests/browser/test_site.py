"""What surrounds every page, and the home page."""

from playwright.sync_api import expect

from matches.services import ending
from tests.support.board import part
from tests.support.play import live_match, new_team


def background(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


def test_the_keyboard_skips_the_header_and_a_chosen_theme_lasts(visitor):
    page = visitor(color_scheme="light")
    page.goto("/tournaments/")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.get_by_role("main")).to_be_focused()

    by_day = background(page)
    page.get_by_label("Theme").select_option("dark")
    by_night = background(page)
    page.goto("/leaderboards/")
    assert background(page) == by_night != by_day
    page.get_by_label("Theme").select_option("")
    page.reload()
    assert background(page) == by_day


def test_the_home_page_shows_a_match_until_it_ends_and_says_when_it_is_cut_off(visitor):
    page = visitor(phone=True)
    page.goto("/")
    expect(page.locator("#featured")).to_contain_text("The pitch is free")
    on_show = page.frame_locator("#featured iframe").locator("main")
    first = live_match(new_team("Dock Town"), clock_seconds=60)
    expect(on_show).to_contain_text("Dock Town")
    second = live_match(new_team("Quay Rovers"), clock_seconds=60)
    expect(page.locator(f"#live-{second.pk}")).to_be_visible()
    expect(page.locator("#watch")).to_have_attribute("href", first.get_absolute_url())

    page.context.set_offline(True)
    expect(part(page, "offline")).to_be_visible()
    ending.concede(first.pk, first.home.team_id)
    page.context.set_offline(False)
    expect(on_show).to_contain_text("Quay Rovers")
    expect(part(page, "offline")).to_be_hidden()
