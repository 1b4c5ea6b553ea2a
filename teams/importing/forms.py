from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from ftbl.core.refusals import Refused
from teams.generation import NewPlayer

from .fitting import Squad
from .reader import Squads, read_squad
from .rows import MOST_BYTES


class ImportForm(forms.Form):
    """Cleans to `squads` and `notes`. A preview carries them on, signed, since a file is sent once."""

    file = forms.FileField(
        label=_("File"),
        required=False,
        help_text=_("CSV, xlsx or text, up to 1 MB."),
        widget=forms.FileInput(attrs={"accept": ".csv,.tsv,.txt,.xlsx"}),
    )
    text = forms.CharField(
        label=_("Or paste the list"),
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 8, "spellcheck": "false"}),
    )

    def read(self, content: bytes) -> Squads:
        return Squads([read_squad(content)], [])

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            try:
                self.cleaned_data |= self._found()._asdict()
            except Refused as refusal:
                self.add_error("file" if self.files else "text", refusal.in_words(gettext))
        return self.cleaned_data

    def previewed(self) -> str:
        """The value of the hidden `previewed` input that confirms this import."""
        squads = [(squad.team, squad.players) for squad in self.cleaned_data["squads"]]
        return signing.dumps(squads, salt=type(self).__name__, compress=True)

    def _found(self) -> Squads:
        if previewed := self.data.get("previewed"):
            try:
                squads = signing.loads(previewed, salt=type(self).__name__)
            except signing.BadSignature:
                raise forms.ValidationError(_("The preview was lost. Give the list again.")) from None
            return Squads([Squad(team, [NewPlayer(*each) for each in own], []) for team, own in squads], [])
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if bool(file) == bool(text.strip()):
            raise forms.ValidationError(_("Either choose a file or paste a list."))
        return self.read(file.read(MOST_BYTES + 1) if file else text.encode())
