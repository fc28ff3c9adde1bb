"""Interpreter settings that keep a press from waiting behind other work."""

import gc
import sys

TURN_S = 0.0005
"""How long a busy thread may keep the pins or the ring waiting. Python's default is 5 ms."""
_THRESHOLDS = gc.get_threshold()


def expect_imports() -> None:
    """Nearly all that a start makes is kept, so look for garbage less often until `tune`."""
    gc.set_threshold(10_000)


def tune() -> None:
    """Call once everything is imported."""
    sys.setswitchinterval(TURN_S)
    # A full collection stops every thread, so spare it the objects that will never be freed.
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
