from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from matches.selectors.page import table_data


class SpotSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    kind = serializers.CharField()
    sectors = serializers.ListField(child=serializers.CharField())
    pays = serializers.CharField()


@extend_schema_serializer(many=False)
class SpotListSerializer(serializers.Serializer[Any]):
    results = SpotSerializer(many=True)


class SpotViewSet(viewsets.ViewSet):
    @extend_schema(responses=SpotListSerializer)
    def list(self, request: Request) -> Response:
        """Every place where a chip can lie, in the order that a slip's `spots_for_next_chip` uses."""
        return Response(SpotListSerializer({"results": table_data()["spots"]}).data)
