from functools import partial
from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from ftbl.core.admin_actions import Moderated, action_with_reason
from ftbl.core.admin_views import ViewOnlyAdmin

from .models import Manager, Player, Team, Transfer
from .services import accounts, club, squads


def _set_active(manager: Manager, active: bool) -> str:
    if not accounts.set_active(manager, active):
        return gettext("%(name)s is a superuser, and was left alone.") % {"name": manager}
    return (gettext("Reinstated %(name)s.") if active else gettext("Suspended %(name)s.")) % {"name": manager}


def _rename(team: Team, players_too: bool) -> str:
    return gettext("Renamed %(old)s to %(new)s.") % {
        "old": team,
        "new": club.moderate_names(team, players_too),
    }


@admin.register(Manager)
class ManagerAdmin(Moderated, UserAdmin[Manager]):
    actions = [
        action_with_reason(
            "suspend",
            _("Suspend"),
            _("They are signed out, and their tokens stop working."),
            partial(_set_active, active=False),
        ),
        action_with_reason(
            "reinstate", _("Reinstate"), _("They can sign in again."), partial(_set_active, active=True)
        ),
    ]
    list_display = ("username", "team", "email", "is_guest", "is_staff", "date_joined")
    list_filter = ("is_guest", "is_staff", "is_active", "groups")
    list_select_related = ("team",)

    def has_change_permission(self, request: HttpRequest, obj: Manager | None = None) -> bool:
        """This form sets passwords and rights, which a moderator who may only suspend must not reach."""
        return bool(getattr(request.user, "is_superuser", False))


class PlayerInline(admin.TabularInline[Player, Team]):
    model = Player
    fields = ("shirt", "name", "rating", "is_captain")
    readonly_fields = ("shirt", "is_captain")
    can_delete = False
    max_num = 0

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        # So that a rating which a match has moved since the page was opened does not count as edited.
        return super().formfield_for_dbfield(db_field, request, show_hidden_initial=True, **kwargs)


@admin.register(Team)
class TeamAdmin(Moderated, admin.ModelAdmin[Team]):
    actions = [
        action_with_reason(
            name,
            label,
            _("Generated names take their place, in past matches too."),
            partial(_rename, players_too=players_too),
        )
        for name, label, players_too in (
            ("rename", _("Replace an offensive team name"), False),
            ("rename_all", _("Replace the team’s and the players’ names"), True),
        )
    ]
    list_display = ("name", "rating", "manager", "computer_level", "created_at")
    list_filter = ("computer_level",)
    list_select_related = ("manager",)
    search_fields = ("name", "manager__username")
    ordering = ("name_key",)
    list_per_page = 25
    fields = ("name", "manager", "computer_level", "rating")
    readonly_fields = ("rating",)
    autocomplete_fields = ("manager",)

    def get_inlines(self, request: HttpRequest, obj: Team | None) -> list[Any]:
        return [PlayerInline] if obj else []

    def save_model(self, request: HttpRequest, obj: Team, form: Any, change: bool) -> None:
        if change:
            obj.save()
        else:
            obj.pk = squads.create_team(obj.name, manager=obj.manager, computer_level=obj.computer_level).pk
            obj.refresh_from_db()

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        formset.save(commit=False)
        edits = [(player, sorted(set(fields) - {"id"})) for player, fields in formset.changed_objects]
        squads.edit_players(form.instance, edits)


@admin.register(Transfer)
class TransferAdmin(ViewOnlyAdmin):
    list_display = ("at", "kind", "source", "target", "amount")
    list_filter = ("kind",)
    list_select_related = ("source__team", "target__team")
