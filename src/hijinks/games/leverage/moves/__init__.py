"""Leverage's moves, by topic."""
