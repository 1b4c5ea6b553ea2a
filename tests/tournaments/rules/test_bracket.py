import pytest

from tournaments.rules.bracket import Gap, Pairing, Tie, line_up
from tournaments.rules.formats import Format, outline_of


def played_by_seed(teams, third_place=False):
    """The better seed wins every tie, round by round."""
    begun = {}
    while True:
        pairings = line_up(range(1, teams + 1), third_place, begun)
        ready = {
            tie: each for tie, each in pairings.items() if tie not in begun and Gap.UNDECIDED not in each[:2]
        }
        if not ready:
            return pairings
        begun |= {tie: each._replace(winner=each.home) for tie, each in ready.items()}


@pytest.mark.parametrize("teams", [*range(2, 66), 256])
def test_a_cup_has_one_match_fewer_than_teams_and_one_champion(teams):
    pairings, outline = played_by_seed(teams), outline_of(Format(), teams)
    assert len(pairings) == outline.matches == teams - 1
    assert sorted(each.loser for each in pairings.values()) == list(range(2, teams + 1))
    for tie, each in pairings.items():  # 1 and 2 meet only in the final, 1 to 4 in the semi-finals, and so on
        assert each.home + each.away == (2 << (outline.rounds - tie.round)) + 1
    in_round_one = {team for tie, each in pairings.items() if tie.round == 1 for team in each[:2]}
    assert in_round_one == set(range(outline.byes + 1, teams + 1))


def test_with_six_teams_seeds_1_and_2_get_the_byes():
    assert line_up(range(1, 7)) == {
        Tie(1, 1): Pairing(4, 5),
        Tie(1, 3): Pairing(3, 6),
        Tie(2, 0): Pairing(1, Gap.UNDECIDED),
        Tie(2, 1): Pairing(2, Gap.UNDECIDED),
        Tie(3, 0): Pairing(Gap.UNDECIDED, Gap.UNDECIDED),
    }


@pytest.mark.parametrize("withdrawn", [(), (2,)])
def test_a_team_whose_opponent_is_still_to_be_decided_does_not_advance(withdrawn):
    pairings = line_up([1, 2, 3, 4, 5], withdrawn=withdrawn)
    assert pairings[Tie(2, 0)] == Pairing(1, Gap.UNDECIDED, Gap.UNDECIDED)
    assert 1 not in pairings[Tie(3, 0)]


def test_the_better_seed_is_at_home_after_an_upset():
    begun = {Tie(1, 0): Pairing(1, 4, winner=4), Tie(1, 1): Pairing(2, 3, winner=3)}
    pairings = line_up([1, 2, 3, 4], True, begun)
    assert (pairings[Tie(2, 0)], pairings[Tie(2, 0, third_place=True)]) == (Pairing(3, 4), Pairing(1, 2))
