from django.urls import path

from . import views

urlpatterns = [
    path("account/export/", views.export_data, name="export-data"),
    path("account/delete/", views.delete_own_account, name="delete-account"),
    path("teams/<id:team_id>/", views.team_page, name="team"),
    path("players/<id:player_id>/", views.player_page, name="player"),
    path("leaderboards/", views.leaderboards, name="leaderboards"),
    path("matches/<id:match_id>/report/", views.match_report, name="match-report"),
]
