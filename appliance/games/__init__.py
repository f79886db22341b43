"""The rules and boards: pure, with no clock, chance or I/O."""
