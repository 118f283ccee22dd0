"""Error pages in the site's own look. They use no database, which may be what failed."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from apps.core.rate_limits import TOO_FAST
from apps.core.refusals import Refusal


def _page(status: int, heading: str, explanation: str) -> HttpResponse:
    context = {"heading": heading, "explanation": explanation}
    return HttpResponse(render_to_string("error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(400, _("That did not work"), _("The address or the form was not one this site can read."))


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    explanation = _("Go back, reload the page and try again. Ezo needs cookies to remember your seat.")
    return _page(403, _("That form has expired"), explanation)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(404, _("Nothing here"), _("There is no page at this address."))


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return _page(429 if refusal.code == TOO_FAST else 409, _("That did not work"), str(refusal.message))


def server_error(request: HttpRequest) -> HttpResponse:
    return _page(500, _("Something broke on our side"), _("Your moves are saved. Try again in a moment."))
