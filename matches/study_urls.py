"""Pages for learning the game, and for going over a match."""

from django.urls import path

from .views import study

urlpatterns = [
    path("rules/", study.rules_page, name="rules"),
    path("matches/<id:match_id>/check/", study.check_page, name="match-check"),
    path("matches/<id:match_id>/replay/", study.replay_page, name="match-replay"),
]
