"""Press to light and release to saved, in turns with their references so that all share the noise.

The floor is a gpiozero callback that sets the pixels and calls the same library on the same fake
bus. The framework's span ends when its virtual platform has the colours: it encodes no frame.
"""

import asyncio
import json
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gpiozero import DigitalInputDevice

from benchmarks.figure import Figure, show
from tensionclock.bench.latency import (
    REST_S,
    WARM_UP,
    LatencyProbe,
    Stopwatch,
    latency_probe,
    percentiles,
)
from tensionclock.config import Config
from tensionclock.drivers.buttons import BOUNCE_S
from tensionclock.drivers.spi_pixels import spi_pixels
from tensionclock.signals import Button
from tensionclock.sim.buses import SimBuses

MPF = "0.81.0"
TOOLS = Path(__file__).resolve().parent.parent / ".tools"
TURN = 20

Samples = dict[str, list[float]]


def framework_python() -> Path:
    home = TOOLS / f"mpf-{MPF}"
    if not (home / "installed").exists():
        uv = shutil.which("uv", path=Path(sys.executable).parent) or "uv"
        subprocess.run([uv, "venv", "-q", "--clear", "-p", sys.executable, home], check=True)
        subprocess.run([uv, "pip", "install", "-q", "-p", home, f"mpf=={MPF}"], check=True)
        (home / "installed").touch()
    return home / "bin/python"


@contextmanager
def framework(folder: Path) -> Iterator[Callable[[int], list[list[float]]]]:
    script = Path(__file__).with_name("latency_mpf.py")
    lights = len(Config().ring.layout())
    command = [str(part) for part in (framework_python(), "-P", script, folder, lights)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:
        asks, answers = it.stdin, it.stdout
        if not (asks and answers and "ready\n" in answers):
            raise RuntimeError("The Mission Pinball Framework did not start.")

        def presses(count: int) -> list[list[float]]:
            print(count, file=asks, flush=True)
            return list(json.loads(answers.readline()))

        try:
            yield presses
        finally:
            it.kill()


@contextmanager
def bare_gpiozero() -> Iterator[Callable[[], float]]:
    config, light = Config(), Stopwatch()
    buses = SimBuses(config)
    pixels, layout = spi_pixels(buses.spi(0), config.ring), config.ring.layout()
    buses.on_spi_write = light.stop

    def glow() -> None:
        for pixel in layout:
            pixels[pixel] = (4, 2, 18)
        pixels.show()

    def press() -> float:
        time.sleep(REST_S)
        taken = light.milliseconds(lambda: buses.press(Button.ADD, True))
        time.sleep(REST_S)
        buses.press(Button.ADD, False)
        return taken

    pin, factory = config.buttons.pin(Button.ADD), buses.pin_factory()
    with DigitalInputDevice(pin, pull_up=True, bounce_time=BOUNCE_S, pin_factory=factory) as button:
        button.when_activated = glow
        yield press


@contextmanager
def bare_sqlite(file: Path) -> Iterator[Callable[[], float]]:
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (line TEXT)"
        )

        def commit() -> float:
            time.sleep(REST_S)
            began = time.perf_counter()
            database.execute("INSERT INTO log VALUES (?)", ("x" * 200,))
            return (time.perf_counter() - began) * 1000

        yield commit


def take_turns(probe: LatencyProbe, folder: Path, turns: int) -> Samples:
    samples: Samples = defaultdict(list)
    with ExitStack() as stack:
        theirs = stack.enter_context(framework(folder / "mpf"))
        floor = stack.enter_context(bare_gpiozero())
        commit = stack.enter_context(bare_sqlite(folder / "bare.db"))
        for _ in range(turns + 1):
            for _ in range(TURN):
                light, saved = probe.slap()
                samples["light"].append(light)
                samples["saved"].append(saved)
            samples["floor"] += [floor() for _ in range(TURN)]
            samples["commit"] += [commit() for _ in range(TURN)]
            for whole, inside in theirs(TURN):
                samples["mpf"].append(whole)
                samples["mpf inside"].append(inside)
    return {name: taken[WARM_UP:] for name, taken in samples.items()}


async def sample(folder: Path, turns: int) -> Samples:
    async with latency_probe(folder / "box") as probe:
        return await asyncio.to_thread(take_turns, probe, folder, turns)


def measure(*, quick: bool) -> list[Figure]:
    framework_python()
    # Beside the checkout, since the system's temporary folder may be in memory and never sync.
    with TemporaryDirectory(dir=TOOLS) as folder:
        samples = asyncio.run(sample(Path(folder), 5 if quick else 50))
    cuts = {name: percentiles(taken) for name, taken in samples.items()}

    def span(title: str, name: str) -> Figure:
        return Figure(title, "p50 {p50:.3f} ms, p99 {p99:.3f} ms".format(**cuts[name]), "", True)

    over = cuts["light"]["p50"] / cuts["floor"]["p50"]
    p50, p99 = (cuts["mpf"][cut] / cuts["light"][cut] for cut in ("p50", "p99"))
    extra = cuts["saved"]["p50"] - cuts["commit"]["p50"]
    return [
        span("Press to light", "light"),
        span("Press to light, bare gpiozero", "floor"),
        span(f"Press to light, Mission Pinball Framework {MPF}", "mpf"),
        span("The framework, without waking its loop", "mpf inside"),
        Figure("Press to light over the floor, p50", f"{over:.1f}×", "≤ 3×", over <= 3),
        Figure(
            "Press to light, times faster than the framework",
            f"p50 {p50:.1f}×, p99 {p99:.1f}×",
            "no slower",
            min(p50, p99) >= 1,
        ),
        span("Release to saved", "saved"),
        span("A bare synced SQLite commit", "commit"),
        Figure("Release to saved over that commit, p50", f"{extra:.2f} ms", "≤ 2 ms", extra <= 2),
    ]


if __name__ == "__main__":
    show(measure(quick="--quick" in sys.argv))
