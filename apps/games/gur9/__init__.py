"""Gur 9: nine men's morris, as played in Albania."""
