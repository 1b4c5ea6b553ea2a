from django.urls import path

from . import views

urlpatterns = [
    path("matches/<id:match_id>/", views.match_page, name="match"),
    path("play/computer/", views.play_the_computer, name="play-computer"),
    path("challenges/", views.create_challenge, name="create-challenge"),
    path("challenges/<slug:token>/", views.challenge_page, name="challenge"),
    path("challenges/<slug:token>/news/", views.challenge_news, name="challenge-news"),
    path("challenges/<slug:token>/accept/", views.accept_challenge, name="accept-challenge"),
    path("challenges/<slug:token>/withdraw/", views.withdraw_challenge, name="withdraw-challenge"),
]
