"""Stepping through a finished match, or a record from a file."""
