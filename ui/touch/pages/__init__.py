"""The pages around a game: menus, set-up, corrections and scores."""
