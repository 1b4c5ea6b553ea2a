"""Mail to the managers who asked for it, a quarter of an hour before a round."""

import logging
import threading
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from ftbl.core.deadlines import AT_ONCE, Due
from ftbl.core.jobs import Job
from teams.models import Manager
from tournaments.models import Tournament

from .locking import locked_tournament

logger = logging.getLogger(__name__)

NOTICE = timedelta(minutes=15)
Mail = tuple[str, str, None, list[str]]


def reminders_due_by(until: datetime) -> list[Due]:
    soon = (timezone.now(), until + NOTICE)
    starting = Q(status__in=["open", "drawn"], starts_at__range=soon) | Q(
        status="running", kick_off_at__range=soon
    )
    due = Tournament.objects.filter(starting, paused=False, reminded_round__lt=F("round"))
    return [(AT_ONCE, Job("tournaments.remind", (pk,))) for pk in due.values_list("pk", flat=True)]


def remind(tournament_id: int) -> None:
    """At most once a round, and not for one that follows a short break: its managers have just played."""
    with locked_tournament(tournament_id) as locked:
        tournament = locked.tournament
        at = tournament.starts_at if tournament.is_before_start else tournament.kick_off_at
        if tournament.reminded_round >= tournament.round or at is None or at > locked.now + 2 * NOTICE:
            return
        tournament.reminded_round = tournament.round
        if at != tournament.set_time_of(tournament.round) and tournament.rest < NOTICE:
            return
        to_play = [each for each in locked.fixtures if each.round == tournament.round and not each.has_result]
        entries = (
            [entry for each in to_play for entry in (each.home, each.away)]
            if locked.fixtures
            else locked.entries
        )
        managers = Manager.objects.filter(
            team__in=[entry.team_id for entry in entries if entry], wants_reminders=True, is_active=True
        )
        mails = [_mail(tournament, at, manager) for manager in managers.exclude(email="")]
        # On a thread, so that a slow mail server holds up no match.
        transaction.on_commit(threading.Thread(target=_send, args=(mails,), name="mail").start)


def _mail(tournament: Tournament, at: datetime, manager: Manager) -> Mail:
    with timezone.override(manager.time_zone or "UTC"):
        words = {"name": tournament.name, "time": f"{timezone.localtime(at):%H:%M %Z}"}
    link = settings.FTBL_PUBLIC_URL and settings.FTBL_PUBLIC_URL + tournament.get_absolute_url()
    body = (
        _("Your match in %(name)s kicks off at %(time)s. If you are not there, automatic slips are played.")
        % words
    )
    footer = _("You can turn these reminders off on your account page.")
    return _("%(name)s: you play at %(time)s") % words, f"{body}\n{link}\n\n{footer}\n", None, [manager.email]


def _send(mails: list[Mail]) -> None:
    for mail in mails:  # one by one, since a refused address would stop the rest
        try:
            send_mail(*mail)
        except OSError:
            logger.exception("A reminder could not be sent.")
