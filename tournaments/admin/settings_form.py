"""The one form that sets a tournament up."""

from datetime import datetime
from itertools import pairwise
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from ftbl.core.refusals import Refused
from ftbl.core.zones import zone_choices
from tournaments.models import Tournament
from tournaments.rules.formats import outline_of
from tournaments.rules.timetable import to_utc
from tournaments.services.editing import SETTINGS

from .fields import TieBreaksField, WallClockField, WallClocksField


class SettingsForm(forms.ModelForm[Tournament]):
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=zone_choices,
        help_text=_("Of the times below. Visitors see them in their own zone."),
    )
    starts_at = WallClockField(
        label=_("Start"),
        required=False,
        help_text=_("The draw is made and round 1 kicks off by itself. Leave it empty to start by hand."),
    )
    round_times = WallClocksField(
        label=_("Times of later rounds"),
        required=False,
        help_text=_(
            "Optional: one on each line, from round 2. A round with no time follows after the break."
        ),
    )
    tie_breaks = TieBreaksField(
        label=_("Tie-breaks"), help_text=_("Applied in this order after points, and then lots.")
    )
    open_now = forms.BooleanField(
        label=_("Open for entries now"),
        required=False,
        initial=True,
        help_text=_("Otherwise it stays a draft, which only its admins see and which never starts."),
    )

    class Meta:
        model = Tournament
        fields = (*SETTINGS, "admins")
        widgets = {"description": forms.Textarea(attrs={"rows": 2})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        tournament, zone = self.instance, ZoneInfo(self.instance.time_zone)
        later = [datetime.fromisoformat(at).astimezone(zone) for at in tournament.round_times]
        self.initial["round_times"] = "\n".join(f"{at:%Y-%m-%d %H:%M}" for at in later)
        self.initial["starts_at"] = (
            tournament.starts_at and f"{tournament.starts_at.astimezone(zone):%Y-%m-%dT%H:%M}"
        )

    def clean(self) -> dict[str, Any]:
        self._convert_times()
        self._check_order("points_for_loss", "points_for_draw", _("A draw cannot be worth less than a loss."))
        self._check_order("points_for_draw", "points_for_win", _("A win cannot be worth less than a draw."))
        self._check_order("least_rating", "most_rating", _("This is below the lowest rating."))
        if "groups" in self.fields and self.cleaned_data.get("groups") == 0:
            self.cleaned_data |= {"advance": 0, "best_next": 0, "return_matches": False}
        return self.cleaned_data

    def full_clean(self) -> None:
        """The format is checked last, once the instance holds the form's values."""
        super().full_clean()
        tournament = self.instance
        if (
            not self.is_bound
            or not {"field_size", "groups", "advance", "best_next"} <= self.cleaned_data.keys()
        ):
            return
        try:
            outline_of(tournament.format, tournament.field_size)
        except Refused as refusal:
            self.add_error(None, refusal.in_words(gettext))
        if tournament.pk and tournament.field_size < (entries := tournament.entries.count()):
            self.add_error("field_size", _("%(entries)d teams have entered already.") % {"entries": entries})

    def changed_settings(self) -> dict[str, Any]:
        changed = set(self.changed_data)
        if "time_zone" in changed:
            changed |= {"starts_at", "round_times"}
        if "groups" in changed:
            changed |= {"advance", "best_next", "return_matches"}
        return {
            name: self.cleaned_data[name]
            for name in SETTINGS
            if name in changed and name in self.cleaned_data
        }

    def _convert_times(self) -> None:
        values = self.cleaned_data
        zone = values.get("time_zone", self.instance.time_zone)
        start, later = None, []
        if "starts_at" in values:
            start = next(
                iter(self._in_utc("starts_at", [values["starts_at"]] if values["starts_at"] else [], zone)),
                None,
            )
            if "starts_at" in values:
                values["starts_at"] = start
            if (
                start
                and start != self.instance.starts_at
                and start < timezone.now().replace(second=0, microsecond=0)
            ):
                self.add_error("starts_at", _("This is in the past in %(zone)s.") % {"zone": zone})
        if "round_times" in values:
            later = self._in_utc("round_times", values["round_times"], zone)
        if "round_times" in values:
            values["round_times"] = [at.isoformat() for at in later]
            if any(before >= after for before, after in pairwise(filter(None, [start, *later]))):
                self.add_error(
                    "round_times", _("Each round must come after the one before, and after the start.")
                )

    def _in_utc(self, field: str, local_times: list[datetime], zone: str) -> list[datetime]:
        try:
            return [to_utc(local, zone) for local in local_times]
        except Refused as refusal:
            self.add_error(field, refusal.in_words(gettext))
            return []

    def _check_order(self, lower: str, higher: str, message: Any) -> None:
        low, high = self.cleaned_data.get(lower), self.cleaned_data.get(higher)
        if low is not None and high is not None and high < low:
            self.add_error(higher, message)
