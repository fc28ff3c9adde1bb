"""SQLite's files as bytes, for what must be known without letting SQLite touch them.

The layouts are at https://www.sqlite.org/fileformat2.html. Closing a file drops the whole
process's locks on it, so none of this may run while the box has the database open.
"""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PAGE = 4096
_MAGIC = b"SQLite format 3\0"
_LOG_HEADER, _FRAME_HEADER = 32, 24
_FRAME = _FRAME_HEADER + PAGE


class LogFrame(NamedTuple):
    """One page as written to SQLite's write-ahead log."""

    page: int
    pages_after_commit: int
    """Zero unless this frame ends a commit."""
    content: bytes
    intact: bool


def log_of(database: Path) -> Path:
    return Path(f"{database}-wal")


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _header(database: Path) -> bytes:
    if not size(database):
        return b""
    with database.open("rb") as file:
        return file.read(100)


def is_backup(database: Path) -> bool:
    """A backup is not in WAL mode until the box has written to it, so it owns no log."""
    header = _header(database)
    return header.startswith(_MAGIC) and header[18:20] == b"\1\1"


def is_unwritable(database: Path) -> bool:
    """With other versions in its header, SQLite reads a file and refuses every write."""
    return _header(database)[18:20] not in (b"\1\1", b"\2\2")


def _format(header: bytes) -> int:
    """Zero if the fields on either side show that the number is mere damage."""
    beside = header[:16], header[56:60], header[64:67], header[72:92]
    intact = beside == (_MAGIC, b"\0\0\0\1", bytes(3), bytes(20))
    return int.from_bytes(header[60:64]) if intact else 0


def highest_format(database: Path, known: int) -> int:
    """Checksums are slow, so the log's are worked out only if it seems to go beyond `known`."""
    found = _format(_header(database))
    if not is_backup(database) and size(log_of(database)):
        with log_of(database).open("rb", buffering=0) as log:
            for start in range(_LOG_HEADER, size(log_of(database)), _FRAME):
                log.seek(start)
                if _format(log.read(_FRAME_HEADER + 100)[_FRAME_HEADER:]) > known:
                    firsts = (it for it in frames(database) if it.intact and it.page == 1)
                    return max([found, *(_format(it.content) for it in firsts)])
    return found


def _checksum(seed: bytes, data: bytes) -> bytes:
    first, second = struct.unpack(">II", seed)
    for even, odd in struct.iter_unpack("=II", data):
        first = (first + even + second) & 0xFFFFFFFF
        second = (second + odd + first) & 0xFFFFFFFF
    return struct.pack(">II", first, second)


def frames(database: Path) -> Iterator[LogFrame]:
    """The log's frames, for as long as each one's page number can be trusted.

    SQLite stops at the first bad checksum. But each is seeded by the one stored before it, so
    the frames after a damaged one can still be checked.
    """
    if not size(log_of(database)):
        return
    with log_of(database).open("rb") as log:
        seed, salt, after_intact = log.read(_LOG_HEADER)[24:], b"", True
        while len(frame := log.read(_FRAME)) == _FRAME:
            salt = salt or frame[8:16]
            content, stored = frame[_FRAME_HEADER:], frame[16:_FRAME_HEADER]
            intact = _checksum(seed, frame[:8] + content) == stored
            if frame[8:16] != salt or not (intact or after_intact):
                return
            yield LogFrame(int.from_bytes(frame[:4]), int.from_bytes(frame[4:8]), content, intact)
            seed, after_intact = stored, intact


def replay(database: Path, copy: Path, *, past_damage: bool) -> None:
    """Write the log's commits into a copy, up to the last that leaves no damaged page in use."""
    pending: dict[int, bytes] = {}
    damaged: set[int] = set()
    with copy.open("rb+") as file:
        for frame in frames(database):
            if not frame.intact:
                if not past_damage:
                    return
                damaged.add(frame.page)
                continue
            damaged.discard(frame.page)
            pending[frame.page] = frame.content
            if frame.pages_after_commit and not damaged:
                for page, content in pending.items():
                    file.seek((page - 1) * PAGE)
                    file.write(content)
                file.truncate(frame.pages_after_commit * PAGE)
                pending.clear()


def detach(copy: Path) -> None:
    """Take a copy out of WAL mode, so that it is one file."""
    with copy.open("rb+") as file:
        file.seek(18)
        file.write(b"\1\1")


def graft_first_page(blank: Path, copy: Path) -> None:
    """The first page holds only the schema and sizes, so a blank save's can stand in for it."""
    page = bytearray(blank.read_bytes()[:PAGE])
    count = max(size(blank), size(copy)) // PAGE
    page[28:32] = count.to_bytes(4)
    with copy.open("rb+") as file:
        file.write(page)
        file.truncate(count * PAGE)
