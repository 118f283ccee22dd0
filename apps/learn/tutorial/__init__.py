"""Short lessons in Georgian domino, played on the real board."""
