"""Trains the networks of the Georgian bots by self-play: `python -m training`."""
