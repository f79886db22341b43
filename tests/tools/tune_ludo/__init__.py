"""Trains the networks of the strong Ludo player."""
