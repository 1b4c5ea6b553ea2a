from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

register = template.Library()


@register.simple_block_tag
def ruling(content: SafeString, why: str) -> SafeString:
    """Something that the original game leaves open, and the reason for how it is settled here."""
    return format_html(
        '<div class="ruling"><p><b>{}</b> {}</p><p class="why"><i>{}</i> {}</p></div>',
        gettext("House ruling"),
        content,
        gettext("Why:"),
        why,
    )
