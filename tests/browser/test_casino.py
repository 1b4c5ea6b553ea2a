import pytest
from playwright.sync_api import expect

from casino.models import Round
from casino.services import rounds
from tests.support.axe import assert_accessible
from tests.support.casino import aim_at, balances, bet, current, never_interrupt, new_table, run_to
from tests.support.play import new_team
from tests.support.site import wait_until


@pytest.fixture
def sit(visitor, monkeypatch):
    never_interrupt(monkeypatch)

    def sit_at(table, team, **options):
        page = visitor(team.manager, **options)
        page.goto(table.get_absolute_url())
        page.wait_for_selector(".can-bet")
        return page

    return sit_at


def spot(page, name):
    return page.locator(f'[data-bet="{name}"]')


def part(page, name):
    return page.locator(f'[data-part="{name}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def accepted(table, team, bets):
    wait_until(
        lambda: [wager.bets for wager in current(table).wagers.filter(team=team)] == ([bets] if bets else [])
    )


def test_a_round_on_a_phone_from_the_first_chip_to_the_check(sit):
    table, team = new_table("uk"), new_team()
    bet(table, new_team("<b>Rovers"), {"17": 5})
    page = sit(table, team, phone=True)
    for name in ("17", "17-20", "red", "1"):
        spot(page, name).tap()
    press(page, "Undo")
    press(page, "Track")
    spot(page, "orphelins").tap()
    press(page, "Track")
    laid = {"17": 1, "17-20": 1, "red": 2, "orphelins": 5}
    accepted(table, team, laid)
    expect(page.locator('[data-pile="17"] .token')).to_have_class(["token colour-0 ", "token colour-1  own"])
    expect(part(page, "players")).to_contain_text("<b>Rovers")
    assert_accessible(page)

    nonce = current(table).wagers.get(team=team).nonce
    rounds.call_no_spin(table.pk, current(table).pk, Round.NoSpin.BALL_LEFT)
    expect(part(page, "call")).to_have_text("No spin. Bets stand")
    wait_until(lambda: current(table).wagers.get(team=team).nonce != nonce)

    run_to(table, "spinning")
    expect(part(page, "call")).to_have_text("No more bets")
    spot(page, "2").tap(force=True)
    expect(part(page, "warning")).to_have_text("Wait until the dolly is lifted.")
    drawn = run_to(table, "paid")
    expect(page.locator(".dolly")).to_be_visible()
    expect(part(page, "purse")).to_have_text(f"{balances(team)[0]:,} coins")
    expect(part(page, "result")).to_contain_text(f"Total9{drawn.wagers.get(team=team).returned}")
    run_to(table, "over")
    press(page, "Repeat")
    accepted(table, team, laid)
    press(page, "Clear")
    accepted(table, team, {})

    page.get_by_role("link", name="Check this spin").click()
    expect(page.locator(".verdicts li")).to_have_class(["holds"] * 4)
    Round.objects.filter(pk=drawn.pk).update(commitment="0" * 64, pocket="1" if drawn.pocket == "0" else "0")
    page.reload()
    expect(page.locator(".verdicts li")).to_have_class(["fails", "fails", "fails", "holds"])


def test_tokens_the_keyboard_and_dragging_on_a_desktop(sit):
    table, team = new_table("europa"), new_team()
    page = sit(table, team, reduced_motion="reduce")
    press(page, "Tokens")
    page.get_by_label("Pink").check()
    page.get_by_label("Value").fill("60")
    press(page, "Buy for 1,200 coins")
    expect(part(page, "refusal")).to_contain_text("cannot cover")
    assert_accessible(page)
    page.get_by_label("Value").fill("5")
    press(page, "Buy for 100 coins")
    expect(part(page, "players")).to_contain_text("pink tokens, 5 coins each")
    expect(part(page, "purse")).to_have_text("20 tokens")

    spot(page, "17").focus()
    for key in ("Enter", "ArrowRight", "Space", "ArrowUp", "Enter", "ArrowDown", "Delete"):
        page.keyboard.press(key)
    accepted(table, team, {"17": 5, "17-18-20-21": 5})
    spot(page, "17").drag_to(spot(page, "26"))
    accepted(table, team, {"26": 5, "17-18-20-21": 5})
    page.get_by_label("100 coins", exact=True).check()
    spot(page, "5").click()
    expect(part(page, "warning")).to_contain_text("You do not have that many tokens")
    expect(page.locator('[data-pile="5"]')).to_have_count(0)

    aim_at(table, "26")
    run_to(table, "paid")
    expect(part(page, "aside")).to_have_text("You won 170 coins.")
    expect(part(page, "purse")).to_have_text("54 tokens")
    press(page, "Leave the table")
    expect(part(page, "leaving")).to_contain_text("Change them for 270 coins")
    press(page, "Carry them away")
    page.get_by_role("link", name=table.name).click()
    page.wait_for_selector(".has-news")
    press(page, "Tokens")
    press(page, "Change them")
    expect(part(page, "purse")).to_have_text("954 coins")


def test_every_bet_of_every_house_can_be_hit_on_a_phone(visitor):
    page = visitor(phone=True)
    for house in ("american", "uk", "europa"):
        table = new_table(house)
        page.goto(table.get_absolute_url())
        spot(page, "0").wait_for()
        hit = page.evaluate(UNDER_EACH_MIDDLE)
        if house != "american":
            press(page, "Track")
            spot(page, "tier").wait_for()
            hit += page.evaluate(UNDER_EACH_MIDDLE)
        assert sorted(hit) == sorted(current(table).house.bets)


UNDER_EACH_MIDDLE = """() => [...document.querySelectorAll("[data-bet]")].flatMap((place) => {
    const { x, y, width, height } = (place.querySelector("text") ?? place).getBoundingClientRect();
    const found = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("[data-bet]");
    return width ? [found?.dataset.bet ?? "nothing"] : [];
})"""
