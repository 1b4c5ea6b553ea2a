"""Bytes to text, when nothing says which encoding they are in."""

import json
import re

import charset_normalizer

from ftbl.core.refusals import Refused

from .reasons import Reason

_LATIN = ("cp1252", "cp1250", "cp1254", "mac_roman", "cp850")
_OTHERS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5"]
_ALPHABETS = [
    set(letters + letters.upper())
    for letters in (
        *("áàâãçéêíóôõúü", "áéíñóúü", "àâçéèêëîïôùûü", "àèéìòù", "äöüßé", "åäæöøé", "áæðéíóöúýþ"),
        *("ąćęłńóśźż", "áäčďéěíľňóôřšťúůýž", "čćđšž", "áéíóöőúüű", "ăâîşţ", "âçğıİöşü"),
    )
]
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_PUNCTUATION = str.maketrans("\u00a0’–—", "    ")
_SAMPLE = 50_000


def decode(content: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding if that is a guess."""
    try:
        return content.decode(json.detect_encoding(content)), ""
    except UnicodeDecodeError:
        pass
    if b"\0" in content:
        raise Refused(Reason.UNREADABLE)
    _refuse_damaged_utf8(content)
    # A squad has too few accents for charset-normalizer to tell one Latin code page from another.
    oddness, _, encoding = min((_oddness(content, each), rank, each) for rank, each in enumerate(_LATIN))
    if oddness > 0.3 and (best := charset_normalizer.from_bytes(content, cp_isolation=_OTHERS).best()):
        encoding = best.encoding
    try:
        return content.decode(encoding), encoding
    except UnicodeDecodeError:
        raise Refused(Reason.UNREADABLE) from None


def _refuse_damaged_utf8(content: bytes) -> None:
    text = content.decode(errors="replace")
    damaged = text.count("\ufffd")
    if sum(not letter.isascii() for letter in text) > 2 * damaged:
        raise Refused(Reason.MIXED_ENCODINGS, row=text.count("\n", 0, text.index("\ufffd")) + 1)


def _oddness(content: bytes, encoding: str) -> float:
    """The share of accented words that no one language would spell so."""
    text = content[:_SAMPLE].decode(encoding, errors="replace").translate(_PUNCTUATION)
    words = [word for word in _WORD.findall(text) if not word.isascii()]
    return sum(map(_is_odd, words)) / max(len(words), 1)


def _is_odd(word: str) -> bool:
    accented = [letter for letter in word if not letter.isascii()]
    return (
        len(accented) == len(word) > 1
        or not (word.istitle() or word.islower() or word.isupper())
        or not any(alphabet.issuperset(accented) for alphabet in _ALPHABETS)
    )
