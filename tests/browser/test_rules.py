from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.board import part, spot
from tests.support.study import covered


def facts(page):
    return part(page, "spot").locator("dd").all_inner_texts()


def test_the_table_explains_a_spot_that_is_pointed_at_keyed_or_tapped(visitor):
    (page := visitor()).goto("/rules/")
    spot(page, "wingers-l").hover()
    assert facts(page) == ["5 of 36", "13.9%", "×7.2", "no. 7", "21.6"]
    assert covered(page) == {"9b1", "9b2", "10b1", "10b2", "11r2"}
    page.get_by_role("heading", name="How to play").hover()
    assert covered(page) == {"C"}

    spot(page, "number:22r").focus()
    page.keyboard.press("ArrowRight")
    assert covered(page) == {"22r", "13b"}
    assert facts(page) == ["2 of 36", "5.6%", "×18", "none", "54"]

    page.click('[data-combination="8"]')
    assert part(page, "hand").locator(".chip").all_inner_texts() == ["1", "1", "3", "3"]
    assert_accessible(page)

    page.set_viewport_size({"width": 360, "height": 640})
    expect(page.locator(".pitch.tall .sector.covered")).to_have_count(2)
    page.click('[data-kind="sixline"]')
    page.get_by_role("button", name="Previous spot").click()
    assert covered(page) == {"11r1", "9b1", "10b1", "11r2", "9b2", "10b2"}
    assert facts(page)[3] == "the captain"
    expect(part(page, "place")).to_have_text("10/10")
    expect(part(page, "kinds").locator("button")).to_have_count(25)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_role("button", name="Learn in a guided match").click()
    expect(page.locator(".match.guided")).to_be_visible()
