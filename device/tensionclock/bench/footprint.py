"""What a whole `tensionclock sim` process costs: time to start, memory, and CPU at idle."""

import os
import secrets
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import psutil

from tensionclock.app.site import TOKEN_VARIABLE
from tensionclock.errors import UserError

STARTS = 3
SERVICE_ENV = {"MALLOC_ARENA_MAX": "1"}
SETTLE_SECONDS = 6.0
"""Animations end, and the speaker's stream stops."""


class SimProcess(NamedTuple):
    """A `tensionclock sim` process, and the seconds that it took to start."""

    process: psutil.Process
    url: str
    token: str
    seconds: float

    def command(self, body: str) -> None:
        headers = {"Authorization": f"Bearer {self.token}"}
        with closing(HTTPConnection(self.url.removeprefix("http://"))) as connection:
            connection.request("POST", "/api/commands", body.encode(), headers)
            response = connection.getresponse()
            answer = response.read()
        if response.status != 200:
            raise UserError(f"The simulator refused {body}: {answer.decode()}")

    def play(self) -> None:
        """Two full pools, so that the ring, the screen and the speaker have all worked."""
        for _ in range(12):
            self.command('{"type": "add"}')


@contextmanager
def simulator(data: Path, program: Sequence[str] = ("-m", "tensionclock")) -> Iterator[SimProcess]:
    token = secrets.token_hex()
    options = ["--port", "0", "--no-browser", "--data", str(data)]
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *program, "sim", *options],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | SERVICE_ENV | {TOKEN_VARIABLE: token},
    ) as process:
        try:
            line = process.stdout.readline() if process.stdout else ""
            seconds = time.perf_counter() - began
            if not line.startswith("Listening"):
                raise UserError("The simulator did not start. Run tensionclock sim to see why.")
            yield SimProcess(psutil.Process(process.pid), line.split()[-1], token, seconds)
        finally:
            process.terminate()
            process.communicate()


def resident_mib(process: psutil.Process) -> float:
    return process.memory_info().rss / 2**20


def idle_percent(process: psutil.Process, seconds: float) -> float:
    process.cpu_percent()
    time.sleep(seconds)
    return process.cpu_percent()


def measure(data: Path, idle_seconds: float) -> dict[str, float]:
    starts = []
    for _ in range(STARTS):
        with simulator(data) as sim:
            starts.append(sim.seconds)
    with simulator(data) as sim:
        sim.play()
        time.sleep(SETTLE_SECONDS)
        return {
            "idle_cpu_percent": idle_percent(sim.process, idle_seconds),
            "rss_mib": round(resident_mib(sim.process), 1),
            "ready_s": round(statistics.median(starts), 3),
        }
