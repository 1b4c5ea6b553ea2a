from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from ftbl.core.api import ErrorsSerializer
from ftbl.core.ids import ID
from teams.api import own_team

from .competition import Competition
from .models import Entry, Tournament
from .selectors.fixtures import lines_of, with_shown_scores
from .selectors.tables import tables_of
from .services import entries

Serializer = serializers.Serializer[Any]


class TournamentSerializer(serializers.ModelSerializer[Tournament]):
    class Meta:
        model = Tournament
        fields = [
            *["id", "name", "description", "status", "paused"],
            *["field_size", "groups", "advance", "best_next"],
            *["return_matches", "third_place", "tie_breaks", "least_rating", "most_rating", "invite_only"],
            *["rated", "clock_seconds", "starts_at", "round", "kick_off_at", "champion"],
        ]


class EntrySerializer(serializers.ModelSerializer[Entry]):
    name = serializers.CharField(source="team.name")

    class Meta:
        model = Entry
        fields = ["team", "name", "seed", "group", "withdrawn"]


class FixtureSerializer(Serializer):
    round = serializers.IntegerField(source="fixture.round")
    slot = serializers.IntegerField(
        source="fixture.slot", help_text="In a knockout, from 0 down the bracket."
    )
    stage = serializers.CharField()
    third_place = serializers.BooleanField(source="fixture.third_place")
    status = serializers.CharField(source="fixture.status")
    home = EntrySerializer(source="fixture.home", allow_null=True)
    away = EntrySerializer(source="fixture.away", allow_null=True)
    goals = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    shoot_out = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    winner = serializers.CharField(source="fixture.winner", allow_blank=True)
    match = serializers.IntegerField(source="fixture.match_id", allow_null=True)


class RowSerializer(Serializer):
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    goals = serializers.IntegerField()
    conceded = serializers.IntegerField()
    demerits = serializers.IntegerField()
    points = serializers.IntegerField()
    above_next_by = serializers.CharField(allow_null=True)


class StandingSerializer(Serializer):
    entry = EntrySerializer()
    row = RowSerializer()
    goes_through = serializers.BooleanField()


class TableSerializer(Serializer):
    name = serializers.CharField()
    standings = StandingSerializer(many=True)


class InviteSerializer(Serializer):
    invite = serializers.CharField(max_length=64, default="", allow_blank=True)


WHOLE: dict[str, Any] = {"detail": True, "pagination_class": None, "filter_backends": []}


class TournamentViewSet(viewsets.ReadOnlyModelViewSet[Tournament]):
    queryset = Tournament.objects.public()
    serializer_class = TournamentSerializer
    filterset_fields = ["status"]
    lookup_value_regex = ID

    @extend_schema(responses=EntrySerializer(many=True))
    @action(**WHOLE)
    def entries(self, request: Request, pk: Any) -> Response:
        return Response(EntrySerializer(Competition(self.get_object()).entries, many=True).data)

    @extend_schema(responses=TableSerializer(many=True))
    @action(**WHOLE)
    def tables(self, request: Request, pk: Any) -> Response:
        competition = Competition(self.get_object())
        return Response(
            TableSerializer(tables_of(competition) if competition.group_fixtures else [], many=True).data
        )

    @extend_schema(responses=FixtureSerializer(many=True))
    @action(**WHOLE)
    def fixtures(self, request: Request, pk: Any) -> Response:
        lines = lines_of(Competition(self.get_object()))
        return Response(FixtureSerializer(with_shown_scores(lines), many=True).data)

    @extend_schema(responses=FixtureSerializer(many=True))
    @action(**WHOLE)
    def bracket(self, request: Request, pk: Any) -> Response:
        """The knockout's ties. The winners of slots 2n and 2n + 1 meet in slot n; a missing slot is a bye."""
        ties = [line for line in lines_of(Competition(self.get_object())) if line.fixture.group is None]
        return Response(FixtureSerializer(with_shown_scores(ties), many=True).data)

    @extend_schema(request=InviteSerializer, responses={204: None, 409: ErrorsSerializer})
    @action(detail=True, methods=["put", "delete"], permission_classes=[IsAuthenticated])
    def entry(self, request: Request, pk: Any) -> Response:
        """Enter your team, or take it out before the draw."""
        if request.method == "DELETE":
            entries.leave(self.get_object().pk, own_team(request))
        else:
            (invite := InviteSerializer(data=request.data)).is_valid(raise_exception=True)
            entries.enter(self.get_object().pk, own_team(request), invite.validated_data["invite"])
        return Response(status=status.HTTP_204_NO_CONTENT)
