from django.urls import path

from .views import account, club

urlpatterns = [
    path("club/", club.club_page, name="club"),
    path("club/top-up/", club.top_up, name="top-up"),
    path("account/", account.account_page, name="account"),
    path("account/tokens/<id:token_id>/revoke/", account.revoke_token, name="revoke-token"),
]
