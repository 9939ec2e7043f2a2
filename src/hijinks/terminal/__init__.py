"""The table in a terminal. Holds no rules and names no game."""
