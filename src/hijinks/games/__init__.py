"""The games that come with Hijinks, one folder each."""
