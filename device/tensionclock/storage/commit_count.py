"""A copy of the count of commits, kept outside the database.

SQLite can lose commits in silence, when its log is cut short. The count inside it then falls
behind this one. The copy is written after each commit and is not synced, so it may lag but can
never lead.
"""

import os
import struct
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_RECORD = struct.Struct("<qq?")


class CommitCount(NamedTuple):
    """How many commits a save has had, and how many commands they held."""

    commits: int = 0
    commands: int = 0
    closed: bool = False
    """The box stopped properly, so any other save found in its place was put there on purpose."""


def _with_checksum(body: bytes) -> bytes:
    return body + zlib.crc32(body).to_bytes(4)


class CommitCountFile:
    """The small file beside the database that holds a `CommitCount` and its checksum."""

    def __init__(self, database: Path) -> None:
        self.path = Path(f"{database}-tally")

    def read(self) -> CommitCount | None:
        try:
            record = self.path.read_bytes()
        except OSError:
            return None
        body = record[: _RECORD.size]
        whole = len(body) == _RECORD.size and record.startswith(_with_checksum(body))
        return CommitCount(*_RECORD.unpack(body)) if whole else None

    def sync(self) -> None:
        with suppress(OSError), self.path.open("rb+") as file:
            os.fsync(file.fileno())

    def write(self, commit_count: CommitCount, *, sync: bool = False) -> None:
        """In place, which needs no free space. A failure must not fail the commit."""
        flags = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
        with suppress(OSError):
            descriptor = os.open(self.path, flags, 0o644)
            try:
                size = os.write(descriptor, _with_checksum(_RECORD.pack(*commit_count)))
                if sync:
                    os.ftruncate(descriptor, size)
                    os.fsync(descriptor)
            finally:
                os.close(descriptor)
