"""Play with no screen: the Cup and the speaker are the whole interface."""
