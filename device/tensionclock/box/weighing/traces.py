"""Recordings of the weight, as CSV files that `overflow replay` reads."""

import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from msgspec import Struct

from tensionclock.rules.command import Refused

MAX_BYTES = 5_000_000
MAX_TRACES = 20
_NAME = re.compile(r"trace-([0-9]{3,9})\.csv")
_HEADER = "time_s,grams\n"
_BATCH = 20


class Trace(Struct, frozen=True):
    """A recording of the weight: its file name, and its size in bytes."""

    name: str
    size: int


class TraceRecorder:
    """Records, lists and deletes traces. All file work runs in order on the `disk` thread."""

    def __init__(self, folder: Path, on_failure: Callable[[str], None]) -> None:
        self.disk = ThreadPoolExecutor(1, "traces")
        self.recording = False
        self._folder = folder
        self._on_failure = on_failure
        self._path: Path | None = None
        self._rows: list[str] = []
        self._size = 0
        self._began: float | None = None

    def start(self) -> None:
        if not self.recording:
            self.recording, self._size, self._began = True, len(_HEADER), None
            self.disk.submit(self._create)

    def add(self, seconds: float, grams: float) -> None:
        if not self.recording:
            return
        if self._began is None:
            self._began = seconds
        row = f"{seconds - self._began:.3f},{grams:.2f}\n"
        self._size += len(row)
        if self._size > MAX_BYTES:
            self.stop()
            self._on_failure(f"The recording stopped at its limit of {MAX_BYTES / 1e6:g} MB.")
            return
        self._rows.append(row)
        if len(self._rows) >= _BATCH:
            self._flush()

    def stop(self) -> None:
        self.recording = False
        self._flush()

    def newest_first(self) -> list[Trace]:
        return [Trace(path.name, path.stat().st_size) for _, path in reversed(self._numbered())]

    def read(self, name: str) -> bytes:
        return self._named(name).read_bytes()

    def delete(self, name: str) -> None:
        path = self._named(name)
        if self.recording and path == self._path:
            raise Refused("recording", "That trace is being recorded. Stop recording first.")
        path.unlink()

    def _named(self, name: str) -> Path:
        if not _NAME.fullmatch(name):
            raise FileNotFoundError(name)
        return self._folder / name

    def _numbered(self) -> list[tuple[int, Path]]:
        matches = ((_NAME.fullmatch(path.name), path) for path in self._folder.glob("*.csv"))
        return sorted((int(match[1]), path) for match, path in matches if match)

    def _flush(self) -> None:
        if self._rows:
            self.disk.submit(self._append, "".join(self._rows))
            self._rows = []

    def _create(self) -> None:
        self._path = None
        numbers = [number for number, _ in self._numbered()]
        if len(numbers) >= MAX_TRACES:
            self._on_failure(f"The box keeps {MAX_TRACES} traces. Delete one to record another.")
            return
        self._path = self._folder / f"trace-{max(numbers, default=0) + 1:03}.csv"
        self._append(_HEADER)

    def _append(self, text: str) -> None:
        if self._path is None:
            return
        try:
            self._folder.mkdir(exist_ok=True)
            with self._path.open("a", encoding="ascii", newline="") as file:
                file.write(text)
        except OSError as error:
            self._path = None
            self._on_failure(f"The recording stopped: {error.strerror}. Check the data folder.")
