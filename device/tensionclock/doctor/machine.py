"""The computer under examination: its files, its users, its programs and its buses."""

import os
import platform
import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from tensionclock.drivers.buses import Buses
from tensionclock.drivers.pi import PiBuses

READ_WRITE = 0o6
PROGRAM_FOLDERS = ("/usr/sbin", "/usr/bin", "/usr/local/sbin", "/usr/local/bin")


class User(NamedTuple):
    """A Unix user, with the groups that give permissions."""

    name: str
    uid: int
    groups: frozenset[int]

    def may_write(self, path: Path) -> bool:
        about = path.stat()
        shift = 6 if about.st_uid == self.uid else 3 if about.st_gid in self.groups else 0
        return self.uid == 0 or about.st_mode >> shift & READ_WRITE == READ_WRITE


@dataclass
class Machine:
    """The operating system, as the checks see it. Tests give it another root and buses."""

    root: Path = Path("/")
    buses: Buses = field(default_factory=PiBuses)

    def path(self, name: str | Path) -> Path:
        return self.root / Path(name).as_posix().lstrip("/")

    def read(self, name: str | Path) -> str:
        """The text of a system file, or nothing if it cannot be read."""
        with suppress(OSError):
            path = self.path(name) if isinstance(name, str) else name
            return path.read_bytes().decode("utf-8-sig", "replace").strip("\0\n ")
        return ""

    def output_of(self, *command: str) -> str:
        """What a program prints, or nothing if it is missing or fails."""
        with suppress(OSError, subprocess.SubprocessError):
            return subprocess.check_output(command, text=True, timeout=5, stderr=subprocess.DEVNULL)
        return ""

    def has_program(self, name: str) -> bool:
        """Not by PATH, which for an ordinary user may lack sbin."""
        return any(self.path(f"{folder}/{name}").exists() for folder in PROGRAM_FOLDERS)

    def library(self, name: str) -> Any:
        return import_module(name)

    def has_library(self, name: str) -> bool:
        """Looked up and not imported, since importing lgpio writes files."""
        spec = find_spec(name)
        return bool(spec and spec.origin)

    def uname(self) -> tuple[str, str]:
        """The kernel and the processor."""
        return f"{platform.system()} {platform.release()}", platform.machine()

    def disk(self, path: Path) -> tuple[int, bool]:
        """The bytes free, and whether the disk is read-only."""
        read_only = hasattr(os, "statvfs") and bool(os.statvfs(path).f_flag & os.ST_RDONLY)
        return shutil.disk_usage(path).free, read_only

    def current_user(self) -> User:
        if not hasattr(os, "geteuid"):
            return User("this user", 0, frozenset())
        uid = os.geteuid()
        names = (row[0] for row in self._rows("/etc/passwd") if row[2] == str(uid))
        return User(next(names, str(uid)), uid, frozenset([os.getegid(), *os.getgroups()]))

    def user(self, name: str, more_groups: list[str]) -> User | None:
        groups = {
            int(row[2])
            for row in self._rows("/etc/group")
            if name in row[3].split(",") or row[0] in more_groups
        }
        for row in self._rows("/etc/passwd"):
            if row[0] == name:
                return User(name, int(row[2]), frozenset({int(row[3]), *groups}))
        return None

    def _rows(self, name: str) -> list[list[str]]:
        rows = (line.split(":") for line in self.read(name).splitlines())
        return [row for row in rows if len(row) > 3 and row[2].isdigit()]

    def processes(self) -> dict[int, list[str]]:
        """The command line of each process."""
        return {
            int(file.parent.name): self.read(file).split("\0")
            for file in self.path("/proc").glob("[0-9]*/cmdline")
        }
