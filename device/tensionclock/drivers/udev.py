"""Early in a boot, udev may not yet have made the box's devices, or let its user open them."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

QUEUE = Path("/run/udev/queue")
"""It exists while udev has work to do."""
PATIENCE_S, RETRY_S = 8.0, 0.1

T = TypeVar("T")


def patiently(open_device: Callable[[], T]) -> T:
    """A failure counts only once udev has finished."""
    deadline = time.monotonic() + PATIENCE_S
    while QUEUE.exists() and time.monotonic() < deadline:
        try:
            return open_device()
        except Exception:
            time.sleep(RETRY_S)
    return open_device()
