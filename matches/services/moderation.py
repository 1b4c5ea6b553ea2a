from typing import Any

from matches.models import Event, Seat
from matches.selectors import team_sheet
from teams.models import Team


def replace_frozen_names(team: Team, **_: Any) -> None:
    """Matches keep the names of their kick-off, which is where an offensive one would live on."""
    names = dict(team.players.values_list("pk", "name"))
    for seat in Seat.objects.filter(team=team):
        seat.name, seat.squad = team.name, [player | {"name": names[player["id"]]} for player in seat.squad]
        seat.save(update_fields=["name", "squad"])
        for event in Event.objects.select_for_update().filter(match=seat.match_id, type="kick-off"):
            event.data[seat.side] = team_sheet(seat)
            event.save(update_fields=["data"])
