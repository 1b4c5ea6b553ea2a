from decimal import Decimal

from matches.models import PlayerStatistic, RatingEntry
from profiles.chart import Chart, rating_chart
from profiles.models import Result
from teams.models import Player

from .teams import rated_results, recent_results


def recent_matches(player: Player) -> list[tuple[Result, PlayerStatistic]]:
    results = recent_results(player.team)
    played = PlayerStatistic.objects.filter(match__in=[each.match_id for each in results], player=player)
    by_match = {row.match_id: row for row in played.filter(is_reversal=False)}
    return [(result, by_match[result.match_id]) for result in results if result.match_id in by_match]


def chart_of(player: Player) -> Chart | None:
    results = rated_results(player.team)
    entries = RatingEntry.objects.filter(match__in=[each.match_id for each in results], player=player)
    changes = dict(entries.filter(is_reversal=False).values_list("match", "change"))
    return rating_chart(player.rating, [(each, changes.get(each.match_id, Decimal(0))) for each in results])
