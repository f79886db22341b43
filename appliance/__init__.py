"""What Pitboard does: the games, the table, storage and the announcer."""
