"""Domino Coins: a double-entry ledger of play money that cannot be bought, sold, sent or cashed out."""
