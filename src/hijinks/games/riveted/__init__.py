"""Riveted: one d20 under a Trait, and a GM who never rolls."""
