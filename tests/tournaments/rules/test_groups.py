from collections import Counter
from datetime import UTC, datetime
from itertools import combinations, permutations

import pytest

from ftbl.core.refusals import Refused
from tournaments.rules.formats import Format, outline_of
from tournaments.rules.groups import round_robin, snake
from tournaments.rules.timetable import to_utc


def test_teams_are_dealt_in_a_snake():
    assert snake(range(1, 9), 3) == [[1, 6, 7], [2, 5, 8], [3, 4]]


def test_fourteen_teams_in_four_groups_split_4_4_3_3():
    assert sorted(map(len, snake(range(14), 4)), reverse=True) == [4, 4, 3, 3]


def test_five_teams_each_have_two_home_and_two_away_matches():
    matches = [match for each in round_robin("ABCDE") for match in each]
    assert (
        Counter(home for home, _ in matches) == Counter(away for _, away in matches) == Counter("AABBCCDDEE")
    )


@pytest.mark.parametrize("size", range(2, 21))
def test_a_round_robin_is_complete_and_balanced(size):
    rounds = round_robin(range(size))
    matches = [match for each in rounds for match in each]
    assert sorted(tuple(sorted(match)) for match in matches) == list(combinations(range(size), 2))
    assert all(len({team for match in each for team in match}) == 2 * len(each) for each in rounds)
    at_home = Counter(home for home, _ in matches)
    assert all(abs(2 * at_home[team] - (size - 1)) <= 1 for team in range(size))
    twice = round_robin(range(size), return_matches=True)
    assert sorted(match for each in twice for match in each) == list(permutations(range(size), 2))
    assert outline_of(Format(groups=1, return_matches=True), size).rounds == len(twice)


@pytest.mark.parametrize(
    ("form", "teams", "matches", "rounds"),
    [(Format(8, 2, third_place=True), 32, 64, 7), (Format(6, 2, 4), 24, 51, 7), (Format(1, 2), 3, 4, 4)],
)
def test_outlines(form, teams, matches, rounds):
    assert (outline_of(form, teams).matches, outline_of(form, teams).rounds) == (matches, rounds)


@pytest.mark.parametrize(
    ("form", "teams", "code"),
    [
        (Format(), 1, "too-few-teams"),
        (Format(third_place=True), 3, "no-third-place"),
        (Format(1, third_place=True), 8, "no-third-place"),
        (Format(4, 1), 7, "group-too-small"),
        (Format(4, 4), 14, "too-many-advance"),
        (Format(4, 3, 3), 14, "too-many-best-next"),
        (Format(1, 1), 8, "too-few-advance"),
        (Format(2), 8, "too-few-advance"),
        (Format(1), 256, "too-many-matches"),
    ],
)
def test_an_impossible_format_is_refused_with_the_reason(form, teams, code):
    with pytest.raises(Refused) as refusal:
        outline_of(form, teams)
    assert refusal.value.codes == [code]


def test_a_time_that_the_clocks_repeat_means_the_first():
    local = datetime.fromisoformat("2027-10-31 01:30")
    assert to_utc(local, "Europe/London") == datetime(2027, 10, 31, 0, 30, tzinfo=UTC)
