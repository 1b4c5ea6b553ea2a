"""What a manager's tournaments have in store."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from teams.models import Team
from tournaments.models import Entry, Fixture, Tournament

BANNER_FROM = timedelta(minutes=2)
A_FRIENDLY_TAKES = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class Engagement:
    tournament: Tournament
    opponent: Entry | None
    at: datetime | None
    match_id: int | None

    def starts_within(self, time: timedelta) -> bool:
        return self.at is not None and self.at <= timezone.now() + time

    @property
    def is_imminent(self) -> bool:
        return self.match_id is not None or self.starts_within(BANNER_FROM)

    @property
    def may_overlap_a_friendly(self) -> bool:
        tournament = self.tournament
        follows_this_round = self.at is None and tournament.status == "running" and not tournament.paused
        return self.starts_within(A_FRIENDLY_TAKES) or (
            follows_this_round and tournament.rest < A_FRIENDLY_TAKES
        )


def active_entries(team: Team) -> list[Entry]:
    entries = Entry.objects.filter(
        team=team, withdrawn=False, tournament__status__in=["open", "drawn", "running"]
    )
    return list(entries.select_related("tournament").order_by("tournament"))


def engagements_of(entries: list[Entry]) -> list[Engagement]:
    """In each tournament: the live matches and any replay that is due, or else the next match."""
    unplayed = Fixture.objects.filter(
        Q(home__in=entries) | Q(away__in=entries), status__in=[Fixture.Status.PENDING, Fixture.Status.LIVE]
    )
    fixtures = list(
        unplayed.select_related("home__team", "away__team").order_by("status", "round")
    )  # live first
    engagements = []
    for entry in entries:
        tournament = entry.tournament
        own = [fixture for fixture in fixtures if entry.pk in (fixture.home_id, fixture.away_id)]
        for fixture in [each for each in own if each.match_id or each.round == tournament.round] or own[:1]:
            opponent = fixture.away if fixture.home_id == entry.pk else fixture.home
            engagements.append(
                Engagement(tournament, opponent, _kick_off_of(fixture, tournament), fixture.match_id)
            )
        if not own and tournament.is_before_start:
            is_ahead = (
                tournament.starts_at and tournament.starts_at > timezone.now() and not tournament.paused
            )
            engagements.append(Engagement(tournament, None, tournament.starts_at if is_ahead else None, None))
    return engagements


def _kick_off_of(fixture: Fixture, tournament: Tournament) -> datetime | None:
    if fixture.begun_at or tournament.paused:
        return fixture.begun_at
    if fixture.round == tournament.round:
        return tournament.kick_off_at or tournament.set_time_of(fixture.round)
    set_time = tournament.set_time_of(fixture.round)
    return set_time if set_time and set_time > timezone.now() else None
