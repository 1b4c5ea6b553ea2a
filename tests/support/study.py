"""Finished matches to go over, and what a table shows of them."""

from matches.services import ending
from tests.support.play import (
    live_match,
    play_mini_time,
    play_to_the_end,
    seed_where,
)


def shoot_out_match():
    seed = seed_where(lambda played: played.state.shoot_out and sum(played.state.goals), True)
    return play_to_the_end(live_match(seed=seed, must_have_winner=True))


def conceded_match(mini_times):
    match = live_match(seed=bytes(32))
    for _ in range(mini_times):
        play_mini_time(match)
    ending.concede(match.pk, match.away.team_id)
    match.refresh_from_db()
    return match


def covered(page):
    return set(page.locator(".sector.covered").evaluate_all("all => all.map(each => each.dataset.sector)"))
