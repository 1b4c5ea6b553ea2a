from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from .models import Team


@require_safe
def squad(request: HttpRequest, team_id: int) -> HttpResponse:
    return render(request, "teams/squad.html", {"team": get_object_or_404(Team, pk=team_id)})
