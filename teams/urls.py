from django.urls import path

from . import views

urlpatterns = [path("teams/<id:team_id>/", views.squad, name="team")]
