"""The shape of a match's review. docs/computer.md says how it is worked out."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers, status
from rest_framework.exceptions import APIException

from matches.computer.tables import SolverReason
from matches.socket_requests import BetRequest


class SolverNotReady(APIException):
    status_code = status.HTTP_503_SERVICE_UNAVAILABLE
    default_code = SolverReason.SOLVER_NOT_READY.code
    default_detail = _(SolverReason.SOLVER_NOT_READY.value)
    wait = 3  # becomes Retry-After


class ChancesSerializer(serializers.Serializer[Any]):
    home = serializers.FloatField()
    draw = serializers.FloatField(help_text="Level at the next whistle.")
    away = serializers.FloatField()


class BetterSlipSerializer(serializers.Serializer[Any]):
    combination = serializers.IntegerField()
    bets = BetRequest(many=True)
    reason = serializers.CharField()


class VerdictSerializer(serializers.Serializer[Any]):
    """Changes in that side's own expected score, where a win is 1 and a draw a half."""

    choice = serializers.FloatField()
    luck = serializers.FloatField()
    better = BetterSlipSerializer(allow_null=True)


class MiniTimeReviewSerializer(serializers.Serializer[Any]):
    mini_time = serializers.IntegerField()
    before = ChancesSerializer()
    after = ChancesSerializer()
    home = VerdictSerializer()
    away = VerdictSerializer()
    set_piece = serializers.FloatField(
        help_text="For the home side. Extra time and a shoot-out count here too."
    )


class ReviewSerializer(serializers.Serializer[Any]):
    assumes = serializers.CharField()
    mini_times = MiniTimeReviewSerializer(many=True)
