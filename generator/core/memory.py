"""Keeps Python's garbage collector out of work that makes many objects and frees none."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """For a layout's boxes, or an edit's versions of a campaign, which all live until its end.

    Looking for garbage among them sooner wastes a quarter of a layout's time.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
