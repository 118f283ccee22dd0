from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from apps.tables.history import OwnMatch, own_seats

MATCHES_PER_PAGE = 20


@never_cache
def my_matches(request: HttpRequest) -> HttpResponse:
    page = Paginator(own_seats(request.user.pk), MATCHES_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "tables/mine.html", {"page": page, "matches": [OwnMatch(seat) for seat in page]})
