"""Idle CPU of `tensionclock run` on the tests' stand-in Pi, with lgpio's threads counted apart."""

import importlib
import signal
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import psutil

from benchmarks.figure import Figure, show
from tensionclock.bench.footprint import SERVICE_ENV, SETTLE_SECONDS, resident_mib

_NAMING_ITS_THREADS = """
import signal, threading

def tell(*_):
    print(*(thread.native_id for thread in threading.enumerate()), flush=True)

signal.signal(signal.SIGUSR1, tell)
import tensionclock.__main__
"""


def _nanoseconds(pid: int) -> dict[int, int]:
    """How long each thread has run."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return {int(task.name): int((task / "schedstat").read_text().split()[0]) for task in tasks}


def measure(*, quick: bool) -> list[Figure]:
    seconds = 3 if quick else 60
    stand_in = importlib.import_module("tests.pi.board")
    command = [sys.executable, "-c", _NAMING_ITS_THREADS]
    with tempfile.TemporaryDirectory() as name, patch.object(stand_in, "COMMAND", command):
        board = stand_in.Board(Path(name, "pi"), stand_in.compile_kernel(Path(name)))
        board.env |= SERVICE_ENV
        with board.running() as run:
            time.sleep(SETTLE_SECONDS)
            before = _nanoseconds(run.process.pid)
            time.sleep(seconds)
            after = _nanoseconds(run.process.pid)
            mib = resident_mib(psutil.Process(run.process.pid))
            run.process.send_signal(signal.SIGUSR1)
            pythons = set(map(int, run.process.stdout.readline().split()))
    shares = {
        thread: (ran - before.get(thread, 0)) / seconds / 1e7 for thread, ran in after.items()
    }
    # lgpio's are the only threads that Python did not start: this box has no sound card.
    lgpios = sum(share for thread, share in shares.items() if thread not in pythons)
    ours = sum(share for thread, share in shares.items() if thread in pythons)
    return [
        Figure(
            "Idle CPU, stand-in Pi", f"{ours:.2f}% over {seconds} s", "at most 0.2%", ours <= 0.2
        ),
        Figure("Idle CPU, lgpio's own threads", f"{lgpios:.2f}%", "", True),
        Figure("Memory, stand-in Pi", f"{mib:.1f} MiB", "at most 64", mib <= 64),
    ]


if __name__ == "__main__":
    show(measure(quick="--quick" in sys.argv))
