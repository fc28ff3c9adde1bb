"""How far commits have got, noted outside the database, where a silent loss shows against it.

The note is written after each commit and is not synced, so it may lag but can never lead.
"""

import os
import struct
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_NOTE = struct.Struct("<qq?")


class CommitCount(NamedTuple):
    commits: int = 0
    commands: int = 0
    closed: bool = False
    """The box stopped properly, so any other save found in its place was put there on purpose."""


def _signed(body: bytes) -> bytes:
    return body + zlib.crc32(body).to_bytes(4)


class CommitCountFile:
    def __init__(self, database: Path) -> None:
        self.path = Path(f"{database}-tally")

    def read(self) -> CommitCount | None:
        try:
            note = self.path.read_bytes()
        except OSError:
            return None
        body = note[: _NOTE.size]
        whole = len(body) == _NOTE.size and note == _signed(body)
        return CommitCount(*_NOTE.unpack(body)) if whole else None

    def sync(self) -> None:
        with suppress(OSError), self.path.open("rb+") as file:
            os.fsync(file.fileno())

    def write(self, tally: CommitCount, *, sync: bool = False) -> None:
        """In place, which needs no free space. A failure must not fail the commit."""
        flags = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
        with suppress(OSError):
            descriptor = os.open(self.path, flags, 0o644)
            try:
                os.write(descriptor, _signed(_NOTE.pack(*tally)))
                if sync:
                    os.fsync(descriptor)
            finally:
                os.close(descriptor)
