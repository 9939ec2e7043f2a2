"""Turning a view into HTML."""
