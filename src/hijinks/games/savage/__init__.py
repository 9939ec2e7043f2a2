"""Savage heists: legwork, Flashbacks and heists as Dramatic Tasks, for Savage Worlds."""
