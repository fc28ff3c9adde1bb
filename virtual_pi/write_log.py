"""Rebuilding a card as a power cut would leave it, from QEMU's log of its writes and flushes.

A write that a flush has followed is on the card. Any later one may be there, in part or not at all.
"""

import shutil
import struct
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from virtual_pi.host import run

SECTOR, BLOCK = 512, 4096
_ENTRY = struct.Struct("<QQQ")
"""The first sector, the count of sectors, and flags, as in Linux's dm-log-writes."""
_FLUSH = 1


class Entry(NamedTuple):
    """A write, or a flush, which has no bytes."""

    end: int
    """The log's size with this in it."""
    offset: int
    length: int


def entries(log: Path, size: int) -> Iterator[Entry]:
    with log.open("rb") as file:
        at = SECTOR  # Past the log's own header.
        while at < size:
            file.seek(at)
            sector, sectors, flags = _ENTRY.unpack(file.read(_ENTRY.size))
            at += SECTOR * (1 + sectors)
            if sectors or flags & _FLUSH:
                yield Entry(at, sector * SECTOR, sectors * SECTOR)


class Replay:
    """Takes the card as it is before the log begins. Cuts must be asked for in order."""

    def __init__(self, card: Path, folder: Path) -> None:
        self.log = folder / "writes.log"
        self._flushed, self._cut = folder / "flushed.img", folder / "cut.img"
        self._done = 0
        self.dropped = 0
        """How many blocks were written, and did not survive their cut."""
        run("qemu-img", "convert", "-O", "raw", card, self._flushed)

    def cut(self, past: list[Entry], random: Random) -> Path:
        """The card, if the power fails after these entries. The next cut overwrites it."""
        flushes = (number for number, entry in enumerate(past) if not entry.length)
        safe = max(flushes, default=0)
        self._write(self._flushed, past[self._done : safe], lambda: True)
        self._done = safe
        run("cp", "--sparse=always", self._flushed, self._cut)
        chance = random.choice((0, 0, 0.5, 0.9))
        self._write(self._cut, past[safe:], lambda: random.random() < chance)
        return self._cut

    def _write(self, image: Path, writes: list[Entry], survives: Callable[[], bool]) -> None:
        with self.log.open("rb") as log, image.open("r+b") as card:
            for end, offset, length in writes:
                log.seek(end - length)
                for start in range(0, length, BLOCK):
                    block = log.read(min(BLOCK, length - start))
                    if survives():
                        card.seek(offset + start)
                        card.write(block)
                    else:
                        self.dropped += 1


def copy_out(image: Path, folder: str, to: Path) -> Path:
    """Mends the file system as a boot would, and copies one of its folders."""
    shutil.rmtree(to, ignore_errors=True)
    to.mkdir()
    run("e2fsck", "-p", image, allowed=(0, 1))
    run("debugfs", "-R", f"rdump {folder} {to}", image)
    return to / Path(folder).name
