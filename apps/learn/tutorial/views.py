from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.cache import never_cache

from apps.accounts.forms import Entrance
from apps.games.interface import Json
from apps.learn.tutorial.expanding import expand
from apps.learn.tutorial.lesson import GAME, TARGET
from apps.learn.tutorial.lessons import LESSONS


@never_cache
def start(request: HttpRequest) -> HttpResponse:
    context = {
        "game": GAME.name,
        "target": TARGET,
        "lessons": _lessons_in(translation.get_language()),
        "guest_form": Entrance(request).form,
    }
    return render(request, "learn/tutorial.html", context)


@cache
def _lessons_in(language: str) -> list[Json]:
    with translation.override(language):
        return [expand(lesson) for lesson in LESSONS]
