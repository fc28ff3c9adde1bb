"""The program's latest log lines, in a form that may be sent to a stranger.

A line's arguments and an exception's text can hold anything: a secret roll, a network's name, a
token in a path. So they are never kept. What is kept is the line's fixed wording, where it was
logged, and an exception's type and frames. A caller may give a harmless wording in its place, as
`extra={"shareable": text}`. Libraries build their wording from values, so theirs is dropped too.
"""

import logging
import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from traceback import walk_tb

MAX_LINES = 100
MAX_LENGTH = 1000
MAX_FRAMES = 8
HIDDEN = "[hidden]"


class RecentLog(logging.Handler):
    """Keeps the newest lines in memory. The service may not read the system's journal."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._began = monotonic()
        self._lines: deque[str] = deque(maxlen=MAX_LINES)

    @property
    def uptime_s(self) -> int:
        return round(monotonic() - self._began)

    def lines(self) -> list[str]:
        return list(self._lines)

    def emit(self, record: logging.LogRecord) -> None:
        where = f"{record.name}.{record.funcName}"
        line = f"{self.uptime_s} s {record.levelname} {where}: {_wording(record)}"
        if record.exc_info and record.exc_info[1]:
            line += f" {describe(record.exc_info[1])}"
        self._lines.append(line[:MAX_LENGTH])


@contextmanager
def keeping_log() -> Iterator[RecentLog]:
    handler = RecentLog()
    logging.root.addHandler(handler)
    try:
        yield handler
    finally:
        logging.root.removeHandler(handler)


def describe(error: BaseException) -> str:
    """Its type and where it was raised, innermost first."""
    name = type(error).__name__
    if isinstance(error, OSError) and isinstance(error.errno, int):
        name += f" ({os.strerror(error.errno)})"
    frames = [
        f"{frame.f_globals.get('__name__')}.{frame.f_code.co_name}:{line}"
        for frame, line in walk_tb(error.__traceback__)
    ]
    return " < ".join([name, *reversed(frames[-MAX_FRAMES:])])


def _wording(record: logging.LogRecord) -> str:
    if not record.name.startswith("tensionclock."):
        return HIDDEN
    fixed = str(record.msg).replace("%s", HIDDEN).replace("%r", HIDDEN)
    return getattr(record, "shareable", fixed)
