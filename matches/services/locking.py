"""Every change to a match happens inside `locked_match`, as one transaction."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from ftbl.core.chance import SeededChance
from ftbl.core.jobs import Job, queue_after_commit
from ftbl.core.live.publishing import publish_after_commit
from ftbl.core.refusals import Refused
from matches import models, storage
from matches.rules import engine, events, show
from matches.rules.reasons import Reason
from matches.rules.scoreboard import Scoreboard
from matches.rules.sides import Pair, Side
from matches.rules.slips import Slip
from matches.rules.state import MatchState, Phase
from matches.topics import match_topic

Row = TypeVar("Row", bound=Model)


class Game:
    """A locked match. Changes to its row and its seats, and its new events, are stored on the way out."""

    def __init__(self, match: models.Match) -> None:
        self.now = timezone.now()
        self._as_loaded: list[tuple[Model, dict[str, Any]]] = []
        self._new_events: list[models.Event] = []
        self.next_job: Job | None = None
        self.match = self._track(match)

    @cached_property
    def seats(self) -> Pair[models.Seat]:
        return storage.seats_of(self.match.pk).map(self._track)

    @cached_property
    def slips(self) -> Pair[models.Slip | None]:
        """The rows of this mini-time, drafts included."""
        awaited = self.match.phase in (Phase.BETTING, Phase.SPINS)
        return storage.slip_rows(self.seats, self.match.mini_time) if awaited else storage.NO_ROWS

    @cached_property
    def state(self) -> MatchState:
        return storage.read_state(self.match, self.seats, self.slips)

    def is_at(self, phase: Phase, mini_time: int) -> bool:
        match = self.match
        return (match.status, match.phase, match.mini_time) == (models.Match.Status.LIVE, phase, mini_time)

    def side_of(self, team_id: int | None) -> Side:
        for seat in self.seats:
            if seat.team_id == team_id:
                return Side(seat.side)
        raise Refused(Reason.NOT_YOUR_MATCH)

    def play(self, action: engine.Action) -> None:
        """Ask the rules, keep the new state, and line up what happened for the show."""
        before = self.state
        self.state, happened = engine.play(before, action, SeededChance(bytes.fromhex(self.match.seed)))
        storage.write_state(self.match, self.seats, self.state)
        if self.state.mini_time != before.mini_time:
            self.slips = storage.NO_ROWS
        scoreboard = Scoreboard.of(before)
        for event in happened:
            scoreboard = scoreboard.after(event)
            self.announce(event.type, events.as_data(event), show.beat_of(event, happened), scoreboard)

    def store_slip(self, side: Side, slip: Slip, status: models.Slip.Status) -> models.Slip:
        row = self.slips[side] or models.Slip(seat=self.seats[side], mini_time=self.match.mini_time)
        storage.write_slip(row, slip)
        row.status, row.version = status, row.version + 1
        row.save()
        self.slips = self.slips.replacing(side, row)
        return row

    def announce(
        self, kind: str, data: dict[str, Any], beat: show.Beat = show.AT_ONCE, score: Scoreboard | None = None
    ) -> None:
        """Append a public event, to be shown after all those before it."""
        match = self.match
        beat = show.AT_ONCE if match.pace == models.Match.Pace.INSTANT else beat
        starts_at = max(self.now, match.show_until)
        shown_at = starts_at + timedelta(milliseconds=beat.build_up)
        match.show_until = shown_at + timedelta(milliseconds=beat.hold)
        match.last_event += 1
        self._new_events.append(
            models.Event(
                match_id=match.pk,
                number=match.last_event,
                type=kind,
                data=data,
                scoreboard=(score or Scoreboard.of(self.state)).as_data(),
                starts_at=starts_at,
                shown_at=shown_at,
            )
        )

    def store(self) -> None:
        for row, before in self._as_loaded:
            if changed := [name for name, value in before.items() if getattr(row, name) != value]:
                row.save(update_fields=changed)
        if new_events := self._new_events:
            models.Event.objects.bulk_create(new_events)
            publish_after_commit(match_topic(self.match.pk), [event.as_data() for event in new_events])
        if self.next_job:
            queue_after_commit(self.next_job)
        self._new_events, self.next_job = [], None

    def _track(self, row: Row) -> Row:
        names = [field.attname for field in row._meta.concrete_fields]
        self._as_loaded.append((row, {name: getattr(row, name) for name in names}))
        return row


@contextmanager
def locked_match(match_id: int) -> Iterator[Game]:
    with transaction.atomic():
        game = Game(_lock(match_id))
        yield game
        game.store()


def lock_matches(match_ids: Iterable[int]) -> None:
    """For a change to several: every match must be locked before the first team is."""
    matches = models.Match.objects.select_for_update(no_key=True).filter(pk__in=list(match_ids))
    list(matches.order_by("pk").values("pk"))


def _lock(match_id: int) -> models.Match:
    return models.Match.objects.select_for_update(no_key=True).get(pk=match_id)
