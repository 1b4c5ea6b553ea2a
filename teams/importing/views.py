from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from teams.visitors import team_for

from . import services
from .forms import ImportForm


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def import_squad(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        team, (squad,) = team_for(request), form.cleaned_data["squads"]
        if request.POST.get("previewed"):
            services.import_names(team, squad.players)
            messages.success(request, _("Your squad has been imported."))
            return redirect("team", team.pk)
        names = dict(team.players.values_list("pk", "name"))
        players = services.as_imported(team.players.all(), squad.players)
        context |= {"changes": squad.changes, "players": [(player, names[player.pk]) for player in players]}
    return render(request, "teams/import.html", context)
