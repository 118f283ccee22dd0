"""Results and places, counted by the database however long the history."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from django.db.models import Count, QuerySet

from apps.games.catalogue import GAMES
from apps.tables.models import Reason, Seat


@dataclass
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def add(self, lead: int, matches: int) -> None:
        """`lead` is above zero for a win, and below it for a loss."""
        if lead > 0:
            self.won += matches
        elif lead < 0:
            self.lost += matches
        else:
            self.drawn += matches


@dataclass
class Places:
    """At tables of so many players, each for themselves."""

    players: int
    against_people: Counter[int] = field(default_factory=Counter)
    against_bots: Counter[int] = field(default_factory=Counter)

    @property
    def columns(self) -> range:
        return range(1, self.players + 1)

    @property
    def row_against_people(self) -> list[int]:
        return self._row(self.against_people)

    @property
    def row_against_bots(self) -> list[int]:
        return self._row(self.against_bots)

    def _row(self, counts: Counter[int]) -> list[int]:
        return [counts[place] for place in self.columns] if counts else []


@dataclass
class GameRecord:
    """Matches of two sides are won, drawn or lost. Larger ones end in a place."""

    against_people: Tally = field(default_factory=Tally)
    against_bots: Tally = field(default_factory=Tally)
    places: dict[int, Places] = field(default_factory=dict)

    @property
    def larger_tables(self) -> list[Places]:
        return [self.places[players] for players in sorted(self.places)]


def records_by_game(user_id: int) -> dict[str, GameRecord]:
    records: dict[str, GameRecord] = defaultdict(GameRecord)
    kinds = _decided(user_id).values_list(
        "table__game", "table__options", "table__winners", "against_people", "number", "place"
    )
    for game, options, winners, against_people, number, place, matches in kinds.annotate(matches=Count("pk")):
        record, sides = records[game], len(set(GAMES[game].sides(options)))
        if sides > 2:
            places = record.places.setdefault(sides, Places(sides))
            (places.against_people if against_people else places.against_bots)[place] += matches
        else:
            lead = (1 if number in winners else -1) if winners else 0
            (record.against_people if against_people else record.against_bots).add(lead, matches)
    return dict(records)


def head_to_head(user_id: int, rival_id: int) -> Tally:
    """From the first player's side: who finished ahead, in all games. Matches as partners are left out."""
    tally = Tally()
    shared = _decided(user_id).filter(table__seat__user_id=rival_id)
    kinds = shared.values_list(
        "table__game", "table__options", "number", "place", "table__seat__number", "table__seat__place"
    )
    for game, options, own, own_place, rival, rival_place, matches in kinds.annotate(matches=Count("pk")):
        sides = GAMES[game].sides(options)
        if sides[own] != sides[rival]:
            tally.add(rival_place - own_place, matches)
    return tally


def _decided(user_id: int) -> QuerySet[Seat]:
    no_result = ("", Reason.CALLED_OFF, Reason.ANNULLED)
    return Seat.objects.filter(user_id=user_id).exclude(table__reason__in=no_result)
