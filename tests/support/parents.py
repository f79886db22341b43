"""A parent at the touchscreen."""

import re


def answer_the_sums(glass):
    """Reads the parents' question and types its answers, if it is being asked."""
    while sums := re.search(r"(\d)\D+(\d)", getattr(glass.screen.page, "sum", "")):
        glass.tap(*(f"digit {digit}" for digit in str(int(sums[1]) * int(sums[2]))))
