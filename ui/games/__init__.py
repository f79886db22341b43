"""A folder for each family of games, with all that draws it."""
