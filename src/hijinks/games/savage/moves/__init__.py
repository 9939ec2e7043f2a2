"""The moves of Savage heists, by topic."""
