"""Writing a file so that a pulled plug leaves the old one or the new one, never half of each."""

import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, content: bytes, like: Path | None = None) -> None:
    """The file gets the mode and owner of `like`."""
    descriptor, name = tempfile.mkstemp(prefix=f".{path.name}.", dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
        if like:
            shutil.copymode(like, draft)
        if sys.platform != "win32":
            # Under sudo, the service must still be able to read it.
            owner = (like or path.parent).stat()
            with suppress(PermissionError):
                os.chown(draft, owner.st_uid, owner.st_gid)
        put_in_place(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def put_in_place(draft: Path, path: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    _sync_folder_of(path)


def remove(path: Path) -> None:
    """So that a pulled plug cannot bring it back."""
    if path.exists():
        path.unlink()
        _sync_folder_of(path)


def _sync_folder_of(path: Path) -> None:
    if sys.platform != "win32":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
