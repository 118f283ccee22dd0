"""One Elo rating per member and game, and the rating tables."""
