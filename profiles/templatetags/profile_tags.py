from decimal import Decimal

from django import template
from django.template.defaultfilters import floatformat

from matches.wording import sector_name, spot_name
from profiles import wording

register = template.Library()
register.filter(spot_name)
register.filter(sector_name)


@register.filter
def outcome_letter(outcome: str) -> str:
    return str(wording.OUTCOME_LETTERS[outcome])


@register.filter
def signed(change: Decimal) -> str:
    return ("−" if change < 0 else "+") + floatformat(abs(change), 2)
