"""A module per game, named as the game is, that knows where its state keeps the pieces."""
