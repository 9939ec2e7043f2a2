"""Leverage: a Crew of specialists runs a con on a Mark."""
