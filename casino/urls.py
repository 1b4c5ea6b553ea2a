from django.urls import path

from . import views

urlpatterns = [
    path("", views.table_list, name="casino"),
    path("rules/", views.house_rules, name="casino-rules"),
    path("tables/<id:table_id>/", views.table_page, name="casino-table"),
    path("tables/<id:table_id>/rounds/", views.history, name="casino-history"),
    path("tables/<id:table_id>/rounds/before/<id:before>/", views.history, name="casino-history"),
    path("rounds/<id:round_id>/", views.round_page, name="casino-round"),
    path("rounds/<id:round_id>/record/", views.round_record, name="casino-record"),
]
