"""Faux Leon's moves, by topic."""
