from django import template

from tournaments import wording

register = template.Library()
register.filter(wording.format_name)
