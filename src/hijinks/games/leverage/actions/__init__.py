"""The kinds of Action, and the rolling that they share."""
