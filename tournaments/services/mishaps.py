"""When things go wrong: withdrawals, corrections and replays."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from ftbl.core.live.changes import announce_change
from ftbl.core.refusals import Refused
from matches.rules.sides import Pair, Side, leader
from matches.services import ending
from matches.services.locking import lock_matches
from tournaments import wording
from tournaments.models import Fixture, Tournament
from tournaments.rules.reasons import Reason
from tournaments.topics import entry_key

from . import entries, results
from .locking import Actor, Locked, locked_tournament, require_reason
from .progress import carry_on

Status = Tournament.Status


def withdraw_team(tournament_id: int, actor: Actor, team_id: int) -> None:
    """Before the draw its entry is just removed."""
    require_reason(actor)
    with locked_tournament(tournament_id) as locked:
        locked.require(Status.DRAFT, Status.OPEN, Status.DRAWN, Status.RUNNING)
        entry = next(
            (entry for entry in locked.entries if entry.team_id == team_id and not entry.withdrawn), None
        )
        if entry is None:
            raise Refused(Reason.NOT_ENTERED)
        locked.log(actor, _("Withdrew %(team)s.") % {"team": entry})
        if locked.tournament.is_before_draw:
            entries.remove(locked, team_id)
            return
        _lock_its_matches(locked)
        entry.withdrawn, entry.ranks_last = True, not locked.knockout_has_begun
        entry.save(update_fields=["withdrawn", "ranks_last"])
        announce_change(entry_key(entry.pk))
        for fixture in locked.fixtures:
            if (
                fixture.status == Fixture.Status.LIVE
                and fixture.match_id
                and entry in (fixture.home, fixture.away)
            ):
                ending.forfeit(fixture.match_id, team_id, _("%(team)s withdrew") % {"team": entry})
        carry_on(locked)


def correct_result(
    tournament_id: int,
    actor: Actor,
    fixture_id: int,
    goals: Pair[int],
    winner: Side | None = None,
    may_void: Collection[int] | None = (),
) -> None:
    """Refused if it would void a match that has begun, unless that match is in `may_void`."""
    require_reason(actor)
    with locked_tournament(tournament_id) as locked:
        fixture, match_id = _fixture(locked, fixture_id, Fixture.Status.PLAYED)
        before = wording.fixture_in_words(fixture)
        match = ending.award_result(match_id, goals, _winner(fixture, goals, winner), actor.why)
        results.read_result(fixture, match)
        if fixture.group is not None:  # a team that was out when it withdrew must not come back in
            through = {entry for tie in locked.knockout.values() for entry in (tie.home, tie.away)}
            results.rank_last(entry for entry in locked.entries if entry not in through)
        words = {"before": before, "after": wording.fixture_in_words(fixture)}
        locked.log(actor, _("Corrected %(before)s to %(after)s.") % words)
        carry_on(locked, may_void)
        _log_voided(locked, actor)


def replay(tournament_id: int, actor: Actor, fixture_id: int, may_void: Collection[int] | None = ()) -> None:
    """Abandon a fixture's match, which `may_void` must name. It is played again after a break."""
    require_reason(actor)
    with locked_tournament(tournament_id) as locked:
        fixture, _match_id = _fixture(locked, fixture_id, Fixture.Status.LIVE, Fixture.Status.PLAYED)
        results.void(locked, fixture)
        carry_on(locked, may_void)
        _log_voided(locked, actor)


def _lock_its_matches(locked: Locked) -> None:
    lock_matches(fixture.match_id for fixture in locked.fixtures if fixture.match_id)


def _fixture(locked: Locked, fixture_id: int, *statuses: Fixture.Status) -> tuple[Fixture, int]:
    locked.require(Status.RUNNING, Status.FINISHED)
    _lock_its_matches(locked)
    results.settle(locked)
    for fixture in locked.fixtures:
        if fixture.pk == fixture_id and fixture.status in statuses and fixture.match_id:
            return fixture, fixture.match_id
    raise Refused(Reason.NOT_PLAYED)


def _winner(fixture: Fixture, goals: Pair[int], named: Side | None) -> Side | None:
    ahead, is_knockout = leader(goals), fixture.group is None
    if named and named != ahead and (ahead or not is_knockout):
        raise Refused(Reason.WINNER_CONTRADICTS_SCORE)
    if is_knockout and not (ahead or named):
        raise Refused(Reason.NEEDS_WINNER)
    return ahead or named


def _log_voided(locked: Locked, actor: Actor) -> None:
    for _match_id, words in locked.voided:
        locked.log(actor, _("Voided %(match)s.") % {"match": words})
