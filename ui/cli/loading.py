"""Loading modules makes many objects, and no garbage worth looking for."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """What is made inside stays for good, so the collector never walks it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
