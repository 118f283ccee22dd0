"""Murlan, the Albanian card game for four."""
