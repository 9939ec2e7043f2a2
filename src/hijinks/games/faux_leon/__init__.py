"""Faux Leon: doomed spies, pools of d6, and a GM's seat that passes to whoever dies."""
