from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from . import services
from .models import Manager, Player, Team


@admin.register(Manager)
class ManagerAdmin(UserAdmin[Manager]):
    list_display = ("username", "team", "email", "is_guest", "is_staff", "date_joined")
    list_filter = ("is_guest", "is_staff", "is_active", "groups")
    list_select_related = ("team",)


class PlayerInline(admin.TabularInline[Player, Team]):
    model = Player
    fields = ("shirt", "name", "rating", "is_captain")
    readonly_fields = ("shirt", "is_captain")
    can_delete = False
    max_num = 0


@admin.register(Team)
class TeamAdmin(admin.ModelAdmin[Team]):
    list_display = ("name", "rating", "manager", "computer_level", "created_at")
    list_filter = ("computer_level",)
    list_select_related = ("manager",)
    search_fields = ("name", "manager__username")
    ordering = ("name",)
    fields = ("name", "manager", "computer_level", "rating")
    readonly_fields = ("rating",)
    autocomplete_fields = ("manager",)

    def get_inlines(self, request: HttpRequest, obj: Team | None) -> list[Any]:
        return [PlayerInline] if obj else []

    def save_model(self, request: HttpRequest, obj: Team, form: Any, change: bool) -> None:
        if change:
            obj.save()
        else:
            obj.pk = services.create_team(obj.name, manager=obj.manager, computer_level=obj.computer_level).pk
            obj.refresh_from_db()

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        services.recompute_rating(form.instance)
