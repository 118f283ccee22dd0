"""What an article's frame makes of its text: contents, markup for search engines, and times in words."""

import json
import re
from datetime import timedelta
from html import unescape
from typing import NamedTuple

from django import template
from django.utils.html import format_html, strip_tags
from django.utils.safestring import SafeString
from django.utils.translation import ngettext

register = template.Library()

_SECTION = re.compile(r'<h2 id="([\w-]+)">(.*?)</h2>(.*?)(?=<h2|\Z)', re.DOTALL)
_TILE_IN_TEXT = re.compile(r"\b[0-6]-[0-6]\b(?![^<]*>)")


class Section(NamedTuple):
    anchor: str
    heading: str
    text: str


@register.filter
def sections(article: str) -> list[Section]:
    return [
        Section(anchor, _plain(heading), _plain(body)) for anchor, heading, body in _SECTION.findall(article)
    ]


@register.filter(is_safe=True)
def unbroken_tiles(article: str) -> str:
    """A line would otherwise break in the middle of `6-4`."""
    return _TILE_IN_TEXT.sub(r'<span class="unbroken">\g<0></span>', article)


@register.simple_tag
def faq_markup(article: str) -> str:
    """schema.org's FAQPage, made from the visible questions so that the two cannot differ."""
    questions = [
        {"@type": "Question", "name": question, "acceptedAnswer": {"@type": "Answer", "text": answer}}
        for _, question, answer in sections(article)
    ]
    page = {"@context": "https://schema.org", "@type": "FAQPage", "mainEntity": questions}
    data = json.dumps(page, ensure_ascii=False).replace("<", "\\u003c")
    return format_html('<script type="application/ld+json">{}</script>', SafeString(data))


@register.filter
def in_words(time: timedelta) -> str:
    """In the largest unit that goes into it more than once and exactly: 90 seconds, 24 hours."""
    seconds = int(time.total_seconds())
    if count := _whole(seconds, 24 * 60 * 60):
        text = ngettext("%(count)s day", "%(count)s days", count)
    elif count := _whole(seconds, 60 * 60):
        text = ngettext("%(count)s hour", "%(count)s hours", count)
    elif count := _whole(seconds, 60):
        text = ngettext("%(count)s minute", "%(count)s minutes", count)
    else:
        count = seconds
        text = ngettext("%(count)s second", "%(count)s seconds", count)
    return text % {"count": count}


def _whole(seconds: int, unit: int) -> int:
    return seconds // unit if seconds > unit and seconds % unit == 0 else 0


def _plain(html: str) -> str:
    return " ".join(unescape(strip_tags(html)).split())
