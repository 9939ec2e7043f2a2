"""The table in Discord. Holds no rules and names no game."""
