"""What others see of a player."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from apps.accounts.models import User
from apps.accounts.sessions import current_player
from apps.coins import ledger
from apps.games.catalogue import GAMES
from apps.profiles import tallies
from apps.profiles.graph import Graph, rating_graph
from apps.ratings import elo
from apps.ratings.models import Rating
from apps.tables.history import OwnMatch, own_seats
from apps.tables.models import Status

MATCHES_PER_PAGE = 20


@dataclass(frozen=True)
class GameCard:
    game: str
    record: tallies.GameRecord
    rating: Rating | None
    graph: Graph | None


@dataclass(frozen=True)
class ShownMatch(OwnMatch):
    viewer_id: int | None

    @property
    def may_open(self) -> bool:
        return not self.table.is_private or self.viewer_id in self.table.user_ids


@never_cache
def profile(request: HttpRequest, user_id: int) -> HttpResponse:
    player, viewer = get_object_or_404(User, pk=user_id), current_player(request)
    if player.deleted_at:
        return render(request, "profiles/deleted.html", {"player": player})
    finished = own_seats(user_id).filter(table__status=Status.OVER)
    page = Paginator(finished, MATCHES_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "player": player,
        "cards": _game_cards(user_id),
        "head_to_head": tallies.head_to_head(viewer.pk, user_id) if viewer and viewer != player else None,
        "page": page,
        "matches": [ShownMatch(seat, request.user.pk) for seat in page],
    }
    return render(request, "profiles/player.html", context)


def _game_cards(user_id: int) -> list[GameCard]:
    records = tallies.records_by_game(user_id)
    ratings = {rating.game: rating for rating in Rating.objects.filter(user_id=user_id)}
    return [
        GameCard(
            game, records[game], ratings.get(game), rating_graph(user_id, game) if game in ratings else None
        )
        for game in GAMES
        if game in records
    ]


@never_cache
def me(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return JsonResponse({"error": _("Enter as a guest first.")}, status=401)
    about = {"id": player.pk, "name": player.name, "avatar": player.avatar, "guest": player.is_guest}
    if player.is_guest:
        return JsonResponse(about | {"coins": 0, "ratings": {}})
    earned = dict(Rating.objects.filter(user=player).values_list("game", "value"))
    ratings = {game: earned.get(game, elo.START) for game in GAMES}
    return JsonResponse(about | {"coins": ledger.balance(player.pk), "ratings": ratings})
