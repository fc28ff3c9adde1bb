"""Slaps at random moments, in real time, with everything that could slow the ring at its worst.

The screen's bus takes as long as 100 kHz does, each commit takes 500 ms, the pod streams, and
50 pages follow the game from another process.
"""

import asyncio
import random
import sys
import threading
import time
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure, show
from tensionclock.app.assembly import Assembly, assembled
from tensionclock.app.interpreter import tune
from tensionclock.app.site import site
from tensionclock.app.wifi import make_radio, wifi_for
from tensionclock.bench.latency import Stopwatch, ignore_shut_down, percentiles
from tensionclock.config import Config
from tensionclock.drivers.ring import Job, RingDriver
from tensionclock.engine.system_dice import SystemDice
from tensionclock.signals import Button, Segments
from tensionclock.sim.buses import SimBuses
from tensionclock.storage.database import Write
from tensionclock.web.server import serving

PAGES = 50
COMMIT_S = 0.5
BYTE_S = 9 / 100_000
"""Eight bits and an acknowledgement."""
FPS = 60


class FrameTracker:
    """Follows each frame to the bus, so that one already on its way is not taken for a press's."""

    def __init__(self, assembly: Assembly, buses: SimBuses) -> None:
        self.light = Stopwatch()
        self.frames: list[tuple[float, bool]] = []
        """When the driver finished each frame, and whether an animation was running."""
        self.pressed: list[Segments] = []
        ring, panel = assembly.parts.output(RingDriver), assembly.box.panel
        loop = threading.current_thread()
        hand_over, write = ring.show, ring._write
        shows_press = False

        def noted_show(segments: Segments, brightness: int) -> None:
            if threading.current_thread() is not loop or panel._debouncer.down:
                self.pressed.append(segments)
            hand_over(segments, brightness)

        def noted_write(job: Job) -> None:
            nonlocal shows_press
            shows_press = isinstance(job, tuple) and any(job[0] is it for it in self.pressed)
            write(job)
            now, timeline = time.monotonic(), panel.context.ring._timeline
            self.frames.append((now, timeline is not None and now + 1 / FPS < timeline.end))

        def on_bus(_: bytes) -> None:
            if shows_press:
                self.light.stop()

        ring.show, ring._write = noted_show, noted_write  # type: ignore[method-assign]
        buses.on_spi_write = on_bus

    def frame_rate(self) -> float:
        """Counts the sixtieths of a second that had a frame, so a burst cannot hide a gap."""
        steps = [
            int(then * FPS) - int(at * FPS)
            for (at, animating), (then, _) in pairwise(self.frames)
            if animating
        ]
        return FPS * sum(step > 0 for step in steps) / sum(steps)


def slow_down(assembly: Assembly, buses: SimBuses) -> None:
    database = assembly.database
    commit = database.commit

    def slow_commit(writes: Sequence[Write]) -> None:
        time.sleep(COMMIT_S)
        commit(writes)

    database.commit = slow_commit  # type: ignore[method-assign]
    buses.on_i2c_write = lambda data: time.sleep((len(data) + 1) * BYTE_S)


def slap(buses: SimBuses, tracker: FrameTracker, slaps: int) -> list[float]:
    rng, taken = random.Random(1), []
    for _ in range(slaps):
        time.sleep(rng.uniform(0.15, 0.75))
        tracker.pressed.clear()
        taken.append(tracker.light.milliseconds(lambda: buses.press(Button.ADD, True)))
        time.sleep(0.08)
        buses.press(Button.ADD, False)
    return taken


async def play(folder: Path, slaps: int) -> tuple[list[float], float]:
    config = Config()
    buses = SimBuses(config)
    async with assembled(config, folder, buses, SystemDice(), ignore_shut_down) as assembly:
        slow_down(assembly, buses)
        tracker = FrameTracker(assembly, buses)
        loop = asyncio.get_running_loop()
        wifi = wifi_for(assembly, make_radio(loop, simulated=True), loop)
        app = site(assembly, wifi, "127.0.0.1", simulated=False).app
        async with serving(app, "127.0.0.1", 0) as port:
            script = Path(__file__).with_name("loaded_pages.py")
            pages = await asyncio.create_subprocess_exec(
                sys.executable, "-P", script, str(port), str(PAGES), stdout=asyncio.subprocess.PIPE
            )
            if not (pages.stdout and await pages.stdout.readline()):
                raise RuntimeError("The pages could not connect.")
            tune()
            with assembly.sensor.observed():
                taken = await asyncio.to_thread(slap, buses, tracker, slaps)
                streaming = assembly.engine.status.sensed.link == "connected"
            await assembly.box.saved()
        fewest_views = int((await pages.communicate())[0])
    if not streaming or fewest_views < slaps:
        raise RuntimeError(f"The load fell short: {streaming=}, {fewest_views=}.")
    return taken, tracker.frame_rate()


def measure(*, quick: bool) -> list[Figure]:
    with TemporaryDirectory() as folder:
        taken, rate = asyncio.run(play(Path(folder), 25 if quick else 140))
    p50, p99 = percentiles(taken).values()
    spans = f"p50 {p50:.2f} ms, p99 {p99:.2f} ms, worst of {len(taken)} {max(taken):.2f} ms"
    return [
        Figure("Press to light under load", spans, "p99 ≤ 10 ms", p99 <= 10),
        Figure("Animations under load", f"{rate:.1f} frames a second", "60", round(rate) >= FPS),
    ]


if __name__ == "__main__":
    show(measure(quick="--quick" in sys.argv))
