"""Friendships between members, and their challenges."""
