"""Pages for learning the game, and for going over a match."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
