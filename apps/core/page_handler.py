"""Django's handler of pages, for requests in UTF-8 only."""

import codecs
from contextlib import suppress
from typing import IO, Any

from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpResponseBadRequest, HttpResponseBase


class Utf8Handler(ASGIHandler):
    """Django decodes by any codec that Content-Type names. Some crash it, and some make lone surrogates."""

    def create_request(
        self, scope: Any, body_file: IO[bytes]
    ) -> tuple[ASGIRequest, None] | tuple[None, HttpResponseBase]:
        with suppress(LookupError, ValueError):
            request, _ = made = super().create_request(scope, body_file)
            if request is None or codecs.lookup(request.encoding or "utf-8").name == "utf-8":
                return made
        return None, HttpResponseBadRequest("Send UTF-8.", content_type="text/plain")
