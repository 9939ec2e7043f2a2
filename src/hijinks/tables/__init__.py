"""Seats, storage and undo: the one place where a move is played and saved."""
