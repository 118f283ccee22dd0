"""Taking back offers of a rematch. While any stands, the table's deadline is the moment it lapses."""

from collections.abc import Sequence

from apps.tables.models import Due, Table


def tables_with_offers(user_ids: Sequence[int]) -> set[int]:
    standing = Table.objects.filter(due_at__isnull=False, due=Due.OFFER, seat__user_id__in=user_ids)
    return set(standing.values_list("pk", flat=True))


def clear_offers(table: Table) -> None:
    table.clear_due()
    for seat in table.humans:
        seat.offers = []
        seat.save(update_fields=["offers"])
