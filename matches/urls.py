from django.urls import path

from .views import challenges, lobby, matches

urlpatterns = [
    path("matches/<id:match_id>/", matches.match_page, name="match"),
    path("matches/<id:match_id>/rematch/", matches.offer_rematch, name="rematch"),
    path("matches/<id:match_id>/bare/", matches.bare_match, name="match-bare"),
    path("play/guided/", matches.learn, name="learn"),
    path("play/computer/", matches.play_the_computer, name="play-computer"),
    path("lobby/", lobby.lobby_page, name="lobby"),
    path("lobby/seek/", lobby.seek, name="seek"),
    path("lobby/seek/stop/", lobby.stop_seeking, name="stop-seeking"),
    path("teams/<id:team_id>/challenge/", challenges.challenge_a_team, name="challenge-team"),
    path("challenges/", challenges.create_challenge, name="create-challenge"),
    path("challenges/<slug:token>/", challenges.challenge_page, name="challenge"),
    path("challenges/<slug:token>/accept/", challenges.accept_challenge, name="accept-challenge"),
    path("challenges/<slug:token>/withdraw/", challenges.withdraw_challenge, name="withdraw-challenge"),
]
