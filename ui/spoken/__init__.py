"""Play with no screen: the menus by ear, and the terminal that stands in for the Cup."""
