import pytest
from django.core.management import call_command
from django.db import connection
from django.db.models import F

from apps.coins.models import Wallet
from apps.ratings.models import Rating, RatingChange
from apps.tables.models import Hand, Move, Settlement, Table
from tests.support import tables as t
from tests.support.books import two_members, won_by


@pytest.fixture
def history(db):
    nino, ilker = two_members()
    won_by(nino, ilker, mode="coins", stake=50)
    t.resigned(t.play(t.play(t.dealt_table(nino, ilker, mode="rated"))), nino)


def change_the_ledger_behind_its_back():
    with connection.cursor() as cursor:
        cursor.execute("UPDATE coins_transfer SET amount = 90 WHERE kind = 'winnings'")


@pytest.mark.django_db(transaction=True)
def test_sound_books_pass(history, capsys):
    call_command("audit")
    assert capsys.readouterr().out == "Checked 4 wallets, 2 ratings, 2 matches: no differences.\n"


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda: Wallet.objects.filter(user__name="Nino").update(balance=1051), "holds 1051"),
        (change_the_ledger_behind_its_back, "its pot moved"),
        (lambda: Rating.objects.update(value=F("value") + 1), "their history gives 1520"),
        (lambda: RatingChange.objects.filter(change=20).update(change=21), "not by +20"),
        (lambda: Rating.objects.all().delete(), "but no rating"),
        (lambda: Table.objects.filter(mode="rated").update(winners=[0]), "how it ended gives [1]"),
        (lambda: Move.objects.filter(ply=1).delete(), "not plies 0 to 1"),
        (lambda: Move.objects.filter(ply=0).update(text="draw"), "hand 1, move 1"),
        (lambda: Hand.objects.update(cuts=["a", "b"]), "secret and cuts"),
        (lambda: Settlement.objects.all().delete(), "never settled"),
    ],
)
def test_it_exits_with_1_and_names_what_differs(history, capsys, damage, named):
    damage()
    with pytest.raises(SystemExit, match="1"):
        call_command("audit")
    assert named in capsys.readouterr().out
