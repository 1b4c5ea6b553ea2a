"""Bringing every fixture into line with the matches played and the teams withdrawn."""

from collections.abc import Iterable

from matches.models import Match
from matches.rules.state import AWARDED_GOALS
from matches.selectors import card_counts
from tournaments import wording
from tournaments.competition import lot_of
from tournaments.models import Entry, Fixture
from tournaments.rules.bracket import Gap, Pairing, Place, line_up
from tournaments.rules.qualifying import Finish
from tournaments.rules.separation import separate
from tournaments.rules.tables import DEMERITS

from .locking import Locked, change

Status = Fixture.Status
NO_RESULT: dict[str, object] = {
    "goals": None,
    "shoot_out": None,
    "demerits": None,
    "winner": "",
    "corrected": False,
}


def settle(locked: Locked) -> None:
    _read_ended_matches(locked)
    for fixture in locked.group_fixtures:
        if _may_become_a_walkover(fixture):
            able = [entry for entry in (fixture.home, fixture.away) if entry and not entry.withdrawn]
            if len(able) < 2:
                _award_walkover(fixture, able[0] if able else None)
    if locked.outline.knockout_teams:
        _settle_knockout(locked)


def read_result(fixture: Fixture, match: Match) -> None:
    seats, cards = match.seats.all(), card_counts(match.pk)
    shoot_out = [seat.shoot_out_goals for seat in seats]
    change(
        fixture,
        status=Status.PLAYED,
        goals=[seat.final_goals for seat in seats],
        shoot_out=None if None in shoot_out or match.correction else shoot_out,
        demerits=[sum(cards[seat.team_id][card] * cost for card, cost in DEMERITS.items()) for seat in seats],
        winner=match.winner,
        corrected=bool(match.correction),
    )


def void(locked: Locked, fixture: Fixture) -> None:
    """Put the fixture back to be played. Its match is abandoned once the whole change is known."""
    if fixture.match_id:
        words = wording.fixture_with_stage(locked.outline, fixture)
        locked.voided.append((fixture.match_id, words))
    change(fixture, status=Status.PENDING, begun_at=None, match_id=None, **NO_RESULT)


def rank_last(entries: Iterable[Entry]) -> None:
    """Put those of these that have withdrawn at the foot of their groups."""
    for entry in entries:
        if entry.withdrawn and not entry.ranks_last:
            entry.ranks_last = True
            entry.save(update_fields=["ranks_last"])


def _read_ended_matches(locked: Locked) -> None:
    live = {fixture.match_id: fixture for fixture in locked.fixtures if fixture.status == Status.LIVE}
    for match in Match.objects.filter(pk__in=live, ended_at__isnull=False).prefetch_related("seats"):
        if match.status == Match.Status.FINISHED:
            read_result(live[match.pk], match)
        else:
            change(live[match.pk], status=Status.PENDING, begun_at=None, match_id=None)


def _may_become_a_walkover(fixture: Fixture) -> bool:
    return fixture.status == Status.PENDING or (fixture.status == Status.WALKOVER and not fixture.begun_at)


def _award_walkover(fixture: Fixture, winner: Entry | None) -> None:
    goals = [AWARDED_GOALS if winner and entry == winner else 0 for entry in (fixture.home, fixture.away)]
    side = "" if winner is None else "home" if winner == fixture.home else "away"
    change(fixture, status=Status.WALKOVER, goals=goals, winner=side)


def _settle_knockout(locked: Locked) -> None:
    fixtures = locked.knockout
    begun = {
        tie: _pairing_of(fixture) for tie, fixture in fixtures.items() if not _may_become_a_walkover(fixture)
    }
    withdrawn = {lot_of(entry) for entry in locked.entries if entry.withdrawn}
    for tie, pairing in line_up(_by_seed(locked), locked.tournament.third_place, begun, withdrawn).items():
        if pairing is begun.get(tie):
            continue
        fixture = fixtures[tie]
        home, away, winner = (None if isinstance(place, Gap) else locked.by_lot[place] for place in pairing)
        if (fixture.home, fixture.away) != (home, away) or tie in begun:
            void(locked, fixture)
            change(fixture, home=home, away=away)
        if pairing.winner is Gap.UNDECIDED:
            change(fixture, status=Status.PENDING, **NO_RESULT)
        else:
            _award_walkover(fixture, winner)


def _pairing_of(fixture: Fixture) -> Pairing:
    home, away, winner = (
        lot_of(entry) if entry else Gap.NOBODY
        for entry in (fixture.home, fixture.away, fixture.winning_entry)
    )
    return Pairing(home, away, winner if fixture.has_result else Gap.UNDECIDED)


def _by_seed(locked: Locked) -> list[Place]:
    tournament = locked.tournament
    if not tournament.groups:
        return [lot_of(entry) for entry in locked.entries]
    if not locked.groups_are_over:
        tournament.knockout_seeds = []
        tournament.rounds_begun = min(tournament.rounds_begun, locked.outline.group_rounds)
        rank_last(locked.entries)
        return [Gap.UNDECIDED] * locked.outline.knockout_teams
    tables = locked.tables()
    through, seeds = locked.qualifiers(tables), [Finish(*finish) for finish in tournament.knockout_seeds]
    # Once it has begun, a correction that only shifts the seeding must not tear up the bracket.
    if not (locked.knockout_has_begun and set(through) == set(seeds)):
        seeds = tournament.knockout_seeds = separate(through)
    entries = [locked.by_lot[tables[group][place].team] for group, place in seeds]
    return [Gap.NOBODY if entry.ranks_last else lot_of(entry) for entry in entries]
