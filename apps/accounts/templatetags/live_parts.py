from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from apps.accounts.live_parts import RENDERERS

register = template.Library()


@register.simple_tag(takes_context=True)
def live_part(context: template.Context, name: str) -> str:
    user_id = getattr(context.get("user"), "pk", None)
    if user_id is None:
        return ""
    return format_html('<div data-part="{}">{}</div>', name, SafeString(RENDERERS[name](user_id)))
