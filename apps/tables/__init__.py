"""Seats, live matches, clocks and records. Nothing here names a game."""
