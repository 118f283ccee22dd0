"""Won, drawn and lost, counted by the database however long the history."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db.models import Count, QuerySet

from apps.tables.models import Reason, Seat


@dataclass
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def add(self, seat_number: int, winners: list[int], matches: int) -> None:
        if not winners:
            self.drawn += matches
        elif seat_number in winners:
            self.won += matches
        else:
            self.lost += matches


@dataclass
class GameRecord:
    against_people: Tally = field(default_factory=Tally)
    against_bots: Tally = field(default_factory=Tally)


def records_by_game(user_id: int) -> dict[str, GameRecord]:
    records: dict[str, GameRecord] = defaultdict(GameRecord)
    kinds = _decided(user_id).values_list("table__game", "against_people", "number", "table__winners")
    for game, against_people, number, winners, matches in kinds.annotate(matches=Count("pk")):
        record = records[game]
        (record.against_people if against_people else record.against_bots).add(number, winners, matches)
    return dict(records)


def head_to_head(user_id: int, rival_id: int) -> Tally:
    """From the first player's side. One that both won, or a third player did, was not between them."""
    tally = Tally()
    shared = _decided(user_id).filter(table__seat__user_id=rival_id)
    kinds = shared.values_list("number", "table__seat__number", "table__winners")
    for own, rival, winners, matches in kinds.annotate(matches=Count("pk")):
        if not winners or (own in winners) != (rival in winners):
            tally.add(own, winners, matches)
    return tally


def _decided(user_id: int) -> QuerySet[Seat]:
    no_result = ("", Reason.CALLED_OFF, Reason.ANNULLED)
    return Seat.objects.filter(user_id=user_id).exclude(table__reason__in=no_result)
