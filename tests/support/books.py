from apps.coins.audit import wallet_problems
from apps.coins.ledger import balance
from apps.ratings.audit import rating_problems
from apps.tables.audit import table_problems
from tests.support import tables as t
from tests.support.members import member


def problems():
    return [*wallet_problems(), *rating_problems(), *table_problems()]


def balances(*users):
    return [balance(user.pk) for user in users]


def two_members():
    return member("Nino"), member("Ilker")


def won_by(winner, loser, **setup):
    return t.resigned(t.dealt_table(winner, loser, **setup), loser)
