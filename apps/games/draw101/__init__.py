"""Domino 101: the draw game as played in Albania, for two, three or four."""
