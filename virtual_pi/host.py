"""Running programs on this computer, and keeping what they build."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from reliability.harness import require

REPO = Path(__file__).resolve().parents[1]
CACHE = REPO / ".tools/virtual-pi"


def run(*command: str | Path, as_root: bool = False, allowed: tuple[int, ...] = (0,)) -> str:
    words = ["sudo"] * (as_root and os.geteuid() != 0) + [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, errors="replace")
    require(done.returncode in allowed, f"{' '.join(words)}\n{done.stdout}{done.stderr}")
    return done.stdout


def digest(inputs: Iterable[Path | str]) -> str:
    """Of texts, and of the contents of files and folders."""
    total = hashlib.sha256()
    for each in inputs:
        if isinstance(each, str):
            total.update(each.encode())
            continue
        for path in sorted([each, *each.rglob("*")]):
            if path.is_file():
                total.update(str(path.relative_to(each)).encode() + path.read_bytes())
    return total.hexdigest()[:12]


def cached(name: str, inputs: Iterable[Path | str], build: Callable[[Path], object]) -> Path:
    """A folder that `build` fills, unless it has done so from the same inputs before."""
    folder = CACHE / f"{name}.{digest(inputs)}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}-lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Another run may be building it.
        if not folder.exists():
            for stale in CACHE.glob(f"{name}.*"):
                shutil.rmtree(stale)
            print(f"Building {name}...", file=sys.stderr)
            part = CACHE / f"{name}.part"
            part.mkdir()
            build(part)
            part.rename(folder)
    return folder
