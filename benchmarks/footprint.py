"""Start, memory and idle CPU, beside a script that only imports the same libraries."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

import tensionclock
from benchmarks.figure import Figure, show
from tensionclock.bench.footprint import (
    SERVICE_ENV,
    SETTLE_SECONDS,
    idle_percent,
    resident_mib,
    simulator,
)

_CENSUS = """
import atexit, pathlib, sys

@atexit.register
def tell():
    ours = {{*sys.stdlib_module_names, "tensionclock", "__main__", "__mp_main__"}}
    loaded = [name for name, it in sys.modules.copy().items() if getattr(it, "__spec__", None)]
    theirs = [name for name in loaded if name.partition(".")[0] not in ours]
    pathlib.Path({file!r}).write_text(" ".join(theirs))

import tensionclock.__main__
"""

_REFERENCE = """
import sys, types

# The ring's driver spares its library these two, and Blinka's board detection with them.
sys.modules["busio"] = types.SimpleNamespace(SPI=object)
sys.modules["digitalio"] = types.SimpleNamespace(DigitalInOut=object)
for name in sys.argv[1:]:
    __import__(name)
print(flush=True)
sys.stdin.read()
"""


class Cost(NamedTuple):
    """What a process took to start, and the memory that it holds."""

    seconds: float
    cpu_seconds: float
    mib: float


def compile_bytecode() -> None:
    """As an installation does."""
    compileall.compile_dir(Path(tensionclock.__file__).parent, quiet=1)


def _libraries(folder: Path) -> list[str]:
    """Each third-party module that a box has loaded after some play."""
    file = folder / "libraries"
    with simulator(folder / "census", ("-c", _CENSUS.format(file=str(file)))) as box:
        box.play()
        time.sleep(1)
    return file.read_text().split()


def _cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def _reference(libraries: list[str]) -> Cost:
    command = [sys.executable, "-c", _REFERENCE, *libraries]
    began = time.perf_counter()
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | SERVICE_ENV
    ) as script:
        if not (script.stdout and script.stdout.readline()):
            raise RuntimeError("The reference script could not import the libraries.")
        seconds, process = time.perf_counter() - began, psutil.Process(script.pid)
        return Cost(seconds, _cpu_seconds(process), resident_mib(process))


def _box(data: Path) -> Cost:
    with simulator(data) as box:
        cpu_seconds = _cpu_seconds(box.process)
        box.play()
        time.sleep(0.5)
        return Cost(box.seconds, cpu_seconds, resident_mib(box.process))


def _typical(costs: tuple[Cost, ...]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def _idle(data: Path, seconds: float) -> float:
    with simulator(data) as box:
        box.play()
        time.sleep(SETTLE_SECONDS)
        return idle_percent(box.process, seconds)


def measure(*, quick: bool) -> list[Figure]:
    starts, idle_seconds = (3, 3) if quick else (7, 60)
    compile_bytecode()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        libraries = _libraries(folder)
        pairs = [(_box(folder / "box"), _reference(libraries)) for _ in range(starts)]
        idle = _idle(folder / "box", idle_seconds)
    box, script = map(_typical, zip(*pairs, strict=True))
    later, more = box.seconds - script.seconds, box.mib - script.mib
    return [
        Figure(
            "Ready",
            f"{box.seconds:.2f} s; the imports alone {script.seconds:.2f} s ({later:+.2f} s); "
            f"in CPU time {box.cpu_seconds:.2f} s and {script.cpu_seconds:.2f} s",
            "within 0.25 s",
            later <= 0.25,
        ),
        Figure(
            "Memory",
            f"{box.mib:.1f} MiB; the imports alone {script.mib:.1f} MiB ({more:+.1f} MiB)",
            "within 10 MiB, and at most 64",
            more <= 10 and box.mib <= 64,
        ),
        Figure("Idle CPU", f"{idle:.2f}% over {idle_seconds} s", "at most 0.2%", idle <= 0.2),
    ]


if __name__ == "__main__":
    show(measure(quick="--quick" in sys.argv))
