"""Georgian domino: two players, the stavka, and fives scored in play."""
