"""What the domino games' bots share."""
