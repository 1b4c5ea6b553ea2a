from django.contrib.auth.models import AnonymousUser

from .models import Manager, Team


def team_of(visitor: Manager | AnonymousUser) -> Team | None:
    team: Team | None = getattr(visitor, "team", None)
    return team


def team_id_of(manager_id: int) -> int | None:
    return Team.objects.filter(manager_id=manager_id).values_list("pk", flat=True).first()
