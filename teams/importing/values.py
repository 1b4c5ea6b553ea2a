"""What one cell means."""

import re
import unicodedata
from decimal import Decimal

from django.core.exceptions import ValidationError

from ftbl.core import hundredths
from ftbl.core.refusals import Refused
from teams.names import LONGEST_NAME, validate_name

from .reasons import Reason

_NOTHING = {"", "-", "–", "—", "?", "n/a", "#n/a", "null", "not applicable", "not available"}
_NO_NUMBER = _NOTHING | {"na", "nan", "none"}  # Na and Nan are names
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]")
_NUMBER = re.compile(r"\d{1,9}([.,]\d{1,20})?(e[+-]?\d{1,2})?", re.IGNORECASE)
_PERHAPS_THOUSANDS = re.compile(r"[1-9][.,]\d{3}")
_GOALKEEPER = """
    g gk goal goalkeeper keeper goalie tw tor torwart torhuter por portero arquero portiere goleiro gol
    guardaredes gardien gardiendebut doelman
"""
_FIELD = """
    d m f df mf fw def mid fwd att cb lb rb lwb rwb dm cm am cdm cam lm rm lw rw cf st ss
    defender defence defense midfielder midfield forward attack attacker striker winger outfield
    centreback centerback leftback rightback fullback wingback centreforward leftwinger rightwinger
    defensivemidfield centralmidfield attackingmidfield abwehr mittelfeld sturm defensa centrocampista
    delantero defenseur milieu attaquant difensore attaccante zagueiro lateral meia atacante
"""
_IN_GOAL = dict.fromkeys(_GOALKEEPER.split(), True) | dict.fromkeys(_FIELD.split(), False)


def keyword(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def is_nothing(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).casefold().removesuffix(".") in _NOTHING


def is_goalkeeper(text: str) -> bool | None:
    """None if the text is no position that we know."""
    word = keyword(re.split("[,/]", text)[0]).lstrip("1234")  # Wikipedia's tables copy as 1GK, 2DF
    return _IN_GOAL.get(word, _IN_GOAL.get(word[:-1]) if word.endswith("s") and len(word) > 4 else None)


def shirt_number(text: str) -> int | None:
    number = _number(text.removeprefix("#").removesuffix("."))
    return int(number) if number is not None and number < 1000 and number == int(number) else None


def read_shirt(text: str, row: int) -> int | None:
    shirt = shirt_number(text)
    if shirt is None and text.casefold() not in _NO_NUMBER:
        raise Refused(Reason.BAD_SHIRT, row=row, text=_excerpt(text))
    return shirt


def read_rating(text: str, row: int) -> int | None:
    if text.casefold() in _NO_NUMBER:
        return None
    if _PERHAPS_THOUSANDS.fullmatch(text):
        raise Refused(Reason.UNCLEAR_RATING, row=row, text=text)
    number = _number(text)
    if number is None or not 1 <= number <= 10_000:
        raise Refused(Reason.BAD_RATING, row=row, text=_excerpt(text))
    return hundredths.from_decimal(number)


def read_name(parts: list[str], row: int, if_missing: Reason) -> str:
    name = " ".join(part for part in parts if not is_nothing(part))
    if not name or any(_SPREADSHEET_ERROR.fullmatch(part) for part in parts):
        raise Refused(if_missing, row=row)
    try:
        validate_name(name)
    except ValidationError:
        raise Refused(Reason.HIDDEN_CHARACTERS, row=row) from None
    if len(name) > LONGEST_NAME:
        raise Refused(Reason.LONG_NAME, row=row, text=_excerpt(name), longest=LONGEST_NAME)
    return name


def _number(text: str) -> Decimal | None:
    plain = unicodedata.normalize("NFKC", text)
    return Decimal(plain.replace(",", ".")) if _NUMBER.fullmatch(plain) else None


def _excerpt(text: str) -> str:
    return "".join(filter(str.isprintable, text[:LONGEST_NAME]))
