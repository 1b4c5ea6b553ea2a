from django.urls import path

from . import views

urlpatterns = [
    path("club/", views.club_page, name="club"),
    path("club/top-up/", views.top_up, name="top-up"),
    path("account/", views.account_page, name="account"),
    path("account/tokens/<id:token_id>/revoke/", views.revoke_token, name="revoke-token"),
]
