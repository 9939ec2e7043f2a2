"""Bots that play adventures, and reports of how they went."""
