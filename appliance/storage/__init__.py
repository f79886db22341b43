"""The saved games, in SQLite."""
