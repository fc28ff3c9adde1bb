"""The data folder: one process at a time, and files that cannot be read."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tensionclock.errors import UserError
from tensionclock.files import remove

if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        return os.open(folder / "lock", os.O_RDWR | os.O_CREAT)

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open(folder: Path) -> int:
        # Locking the folder itself works on a full or read-only disk too.
        return os.open(folder, os.O_RDONLY)

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


_claims: dict[Path, int] = {}
"""The descriptor that holds each claimed folder's lock."""


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Hold the folder. The system lets go of it however the process ends."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = _open(folder)
    except OSError as error:
        raise UserError(
            f"Cannot keep saves in {folder}: {error.strerror}. Choose another folder with --data."
        ) from error
    try:
        try:
            _lock(descriptor)
        except OSError as error:
            raise UserError(
                f"Another tensionclock is using {folder}. "
                "Stop it, or choose another folder with --data."
            ) from error
        _claims[folder] = descriptor
        yield
    finally:
        if _claims.get(folder) == descriptor:
            del _claims[folder]
        os.close(descriptor)


def claim_again(folder: Path) -> None:
    """A deleted folder takes its lock with it. Raises `OSError` if another process came first."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor = _open(folder)
    try:
        if folder in _claims and not os.path.sameopenfile(descriptor, _claims[folder]):
            _lock(descriptor)
            os.dup2(descriptor, _claims[folder], inheritable=False)
    finally:
        os.close(descriptor)


def free_name(path: Path, prefix: str) -> Path:
    names = (path.with_name(f"{prefix}-{number}-{path.name}") for number in count(1))
    return next(name for name in names if not name.exists() and not Path(f"{name}-wal").exists())


def keep_damaged(database: Path) -> Path | None:
    """Give a database and its log a second name, and leave the first for now."""
    kept, found = free_name(database, "damaged"), None
    for suffix in ("-wal", ""):
        if (source := Path(f"{database}{suffix}")).exists():
            found = Path(f"{kept}{suffix}")
            try:
                os.link(source, found)
            except OSError:
                shutil.copy(source, found)
    return found


def drop_companions(database: Path) -> None:
    for suffix in ("-wal", "-shm", "-tally"):
        remove(Path(f"{database}{suffix}"))
