"""What the domino games share: the tiles, the chain, and the course of a hand and a match."""
