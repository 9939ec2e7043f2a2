"""The web table: HTTP, WebSockets and pages. Holds no rules and names no game."""
