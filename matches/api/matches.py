"""The read-only match routes. They know only what the crowd has been shown."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import status, viewsets
from rest_framework.decorators import action
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from ftbl.core.refusals import Refused

from . import selectors
from .models import Event, Match
from .serializers import EventPageSerializer, MatchSerializer
from .socket_requests import SyncRequest


class NewestFirst(CursorPagination):
    ordering = "-id"
    page_size = 50


class MatchViewSet(viewsets.ReadOnlyModelViewSet[Match]):
    """Matches, with the score as it has been shown so far."""

    serializer_class = MatchSerializer
    pagination_class = NewestFirst
    filterset_fields = ["status"]
    lookup_value_regex = "[0-9]{1,18}"

    def get_queryset(self) -> QuerySet[Match]:
        return selectors.with_shown_score(Match.objects.all())

    @extend_schema(parameters=[SyncRequest], responses=EventPageSerializer)
    @action(detail=True)
    def events(self, request: Request, pk: Any) -> Response:
        """Every event that has been shown, in order; with `after`, only those with a higher number."""
        query = SyncRequest(data=request.query_params)
        query.is_valid(raise_exception=True)
        events = Event.objects.shown().filter(
            match=self.get_object(), number__gt=query.validated_data["after"]
        )
        return Response({"results": [event.as_data() for event in events]})

    @extend_schema(responses={200: OpenApiTypes.OBJECT, 409: OpenApiTypes.OBJECT})
    @action(detail=True)
    def record(self, request: Request, pk: Any) -> Response:
        """A finished match in the format `ftbl-match/1`, which `ftbl verify` checks."""
        match = self.get_object()
        try:
            record = selectors.record_of(match)
        except Refused as refusal:
            return Response({"detail": refusal.in_words(gettext)}, status.HTTP_409_CONFLICT)
        return Response(
            record, headers={"Content-Disposition": f'inline; filename="ftbl-match-{match.pk}.json"'}
        )
