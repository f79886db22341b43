"""Artwork and board geometry, shared by the screen and the printable kit."""
