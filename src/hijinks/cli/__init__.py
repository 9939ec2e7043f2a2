"""The `hijinks` command."""
