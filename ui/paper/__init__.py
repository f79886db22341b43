"""The printable kit: a vector PDF of the board, the pieces and the rules."""
