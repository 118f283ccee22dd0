from django import template
from django.utils.translation import get_language

from apps.core import switches

register = template.Library()


@register.simple_tag
def site_notice() -> switches.Notice | None:
    return switches.notice(get_language())
