"""The devices. Nothing here knows a game."""
