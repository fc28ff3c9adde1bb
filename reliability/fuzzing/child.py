"""Feeds one parser in a process of its own, under caps. Prints what it found, as JSON."""

import io
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import redirect_stdout
from itertools import islice
from pathlib import Path
from random import Random

from msgspec import Struct, json

from reliability.fuzzing import targets
from tensionclock.errors import UserError

CPU_SECONDS = 20
MEMORY_MIB = 400


class FuzzSummary(Struct):
    """What came of one target's inputs."""

    results: int = 0
    mistakes: int = 0
    slowest: float = 0
    played: dict[str, int] = {}
    faults: dict[str, str] = {}
    """One input for each place at which something went wrong."""


class TooSlow(BaseException):
    """An input used up its CPU time. Not an `Exception`, so that no parser swallows it."""


def _interrupt(*_: object) -> None:
    raise TooSlow


def feed(cases: targets.Cases, cpu_seconds: float = CPU_SECONDS) -> FuzzSummary:
    summary = FuzzSummary()
    signal.signal(signal.SIGPROF, _interrupt)
    for case in cases:
        began = time.process_time()
        try:
            signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
            try:
                with redirect_stdout(io.StringIO()):
                    result = case()
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
            summary.results += 1
            if isinstance(result, Counter):
                summary.played = dict(result + Counter(summary.played))
        except UserError as error:
            summary.mistakes += 1
            if not 0 < len(str(error)) < 2000:
                summary.faults[f"An unreadable message: {error!s:.20}"] = f"{case!r:.400}"
        except (Exception, TooSlow) as error:
            frames = traceback.extract_tb((error.__cause__ or error).__traceback__)
            ours = [it for it in frames if "tensionclock" in Path(it.filename).parts] or frames
            where = f"{error!r:.90} at {Path(ours[-1].filename).name}:{ours[-1].lineno}"
            summary.faults.setdefault(where, f"{getattr(error, '__notes__', '')} {case!r:.400}")
        summary.slowest = max(summary.slowest, time.process_time() - began)
    return summary


def main(folder: str, seed: str, name: str, size: str) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MIB << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (600, 600))  # For a loop that heeds no signal.
    rng = Random(f"{seed} {name}")
    if name == "worst_cases":
        cases = targets.worst_cases(Path(folder), rng, full=int(size) > 0)
    else:
        cases = islice(getattr(targets, name)(Path(folder), rng), int(size))
    sys.stdout.buffer.write(json.encode(feed(cases)))


if __name__ == "__main__":
    main(*sys.argv[1:])
