"""The totals follow a match inside the transaction that changes it."""

from collections.abc import Collection
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from matches import signals
from matches.models import Match, Seat

from . import services
from .models import Result


@receiver(signals.effects_applied)
def on_effects_applied(match_id: int, rating_changes: list[str] | None, **kwargs: Any) -> None:
    services.count_match(match_id, rating_changes)


@receiver(signals.effects_reversed)
def on_effects_reversed(match_id: int, **kwargs: Any) -> None:
    services.drop_match(match_id)


@receiver(signals.ratings_reversed)
def on_ratings_reversed(match_id: int, **kwargs: Any) -> None:
    services.drop_rating_change(match_id)


# A correction has no signal of its own, and may change only the winner or only one side's goals.
@receiver(post_save, sender=Match)
def on_winner_corrected(instance: Match, update_fields: Collection[str] | None, **kwargs: Any) -> None:
    if "winner" in (update_fields or ()) and instance.correction:
        services.amend_result(instance.pk)


@receiver(post_save, sender=Seat)
def on_goals_corrected(instance: Seat, update_fields: Collection[str] | None, **kwargs: Any) -> None:
    if "final_goals" in (update_fields or ()):
        counted = Result.objects.filter(match=instance.match_id, team=instance.team_id)
        if counted.exclude(goals_for=instance.final_goals or 0).exists():
            services.amend_result(instance.match_id)
