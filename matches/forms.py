from django import forms
from django.utils.translation import gettext_lazy as _

from .models.match import Clock


class ChallengeForm(forms.Form):
    clock_seconds = forms.TypedChoiceField(
        label=_("Clock for each mini-time"), choices=Clock.choices, coerce=int, initial=Clock.NORMAL.value
    )
    allow_draw = forms.BooleanField(label=_("A draw is allowed"), required=False, initial=True)
    rated = forms.BooleanField(label=_("Rated"), required=False, initial=True)
