from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control

from apps.lobby.board import render_board


@cache_control(private=True, no_cache=True)
def front_page(request: HttpRequest, template_name: str) -> HttpResponse:
    return render(request, template_name, {"board": render_board()})
