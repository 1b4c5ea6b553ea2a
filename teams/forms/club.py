from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from teams.models import Player
from teams.names import LONGEST_NAME, validate_name


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=LONGEST_NAME, validators=[validate_name], **options)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


def _colour(label: Any) -> forms.Field:
    return forms.RegexField(r"\A#[0-9a-fA-F]{6}\Z", label=label, widget=forms.ColorInput)


class IdentityForm(forms.Form):
    name = NameField(label=_("Team name"))
    colour = _colour(_("Colour"))
    trim = _colour(_("Trim"))


class SquadForm(forms.Form):
    def __init__(self, players: list[Player], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.players = players
        for player in players:
            label = _("Name of number %(shirt)d") % {"shirt": player.shirt}
            widget = forms.TextInput(attrs={"aria-label": label})
            self.fields[f"player-{player.pk}"] = NameField(label=label, initial=player.name, widget=widget)
        self.fields["captain"] = forms.IntegerField(label=_("Captain"))

    def rows(self) -> list[tuple[Player, forms.BoundField]]:
        return [(player, self[f"player-{player.pk}"]) for player in self.players]

    def names(self) -> dict[int, str]:
        return {player.pk: self.cleaned_data[f"player-{player.pk}"] for player in self.players}


class SwapForm(forms.Form):
    def __init__(self, players: list[Player], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [(player.pk, str(player)) for player in players]
        for name, label in (("one", _("This player")), ("other", _("swaps shirts with"))):
            self.fields[name] = forms.TypedChoiceField(label=label, choices=choices, coerce=int)
