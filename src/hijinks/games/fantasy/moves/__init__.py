"""The moves that the fantasy hack adds or replaces."""
