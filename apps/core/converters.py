from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    """`<id:…>` in a route. Unlike `<int:…>`, it matches no number too large for the database to compare."""

    regex = "[0-9]{1,18}"
