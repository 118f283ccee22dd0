from django import template

from apps.coins import ledger

register = template.Library()

register.filter("coin_balance", ledger.balance)
