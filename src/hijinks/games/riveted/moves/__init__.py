"""Riveted's moves, by topic."""
