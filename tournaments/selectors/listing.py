from django.db.models import Count, F, QuerySet

from tournaments.models import Tournament


def _listed(*statuses: str) -> QuerySet[Tournament]:
    listed = Tournament.objects.public().filter(status__in=statuses)
    return listed.select_related("champion").annotate(entry_count=Count("entries"))


def current_tournaments() -> QuerySet[Tournament]:
    return _listed("open", "drawn", "running").order_by(F("starts_at").asc(nulls_last=True), "pk")


def past_tournaments() -> QuerySet[Tournament]:
    return _listed("finished", "cancelled").order_by("-pk")
