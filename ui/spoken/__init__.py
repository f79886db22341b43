"""Play with no screen: the menus by ear, and the terminal that stands in for the Cup.

A new choice goes last in its menu, so that a script of gestures still reaches what it did.
"""
