"""What the domino games share: the tiles and the chain."""
