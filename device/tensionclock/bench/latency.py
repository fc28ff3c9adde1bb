"""Timing slaps on ADD through the real box, on mock pins and a fake SPI bus."""

import asyncio
import statistics
import threading
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from tensionclock.app.assembly import Assembly, assembled
from tensionclock.app.interpreter import tune
from tensionclock.config import Config
from tensionclock.engine.system_dice import SystemDice
from tensionclock.signals import Button
from tensionclock.sim.buses import SimBuses
from tensionclock.storage.database import Write

WARM_UP = 20
TIMEOUT_S = 30.0
REST_S = 0.002


class SkippingClock:
    """Real time that can jump, so that each press finds the ring at rest without a wait."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self.skipped = 0.0

    def time(self) -> float:
        return self._loop.time() + self.skipped

    def call_at(self, when: float, callback: Callable[[], None], /) -> asyncio.TimerHandle:
        return self._loop.call_at(when - self.skipped, callback)


class Stopwatch:
    """Times an action on this thread until another thread says stop."""

    def __init__(self) -> None:
        self._stopped = threading.Event()
        self._at = 0.0

    def stop(self, *_: object) -> None:
        if not self._stopped.is_set():
            self._at = time.perf_counter()
            self._stopped.set()

    def milliseconds(self, action: Callable[[], object]) -> float:
        self._stopped.clear()
        started = time.perf_counter()
        action()
        if not self._stopped.wait(TIMEOUT_S):
            raise TimeoutError("The box did not respond.")
        return (self._at - started) * 1000


def percentiles(samples: Sequence[float]) -> dict[str, float]:
    cuts = statistics.quantiles(samples, n=100, method="inclusive")
    return {"p50": round(cuts[49], 3), "p99": round(cuts[98], 3)}


class LatencyProbe:
    """Presses ADD and times the box. Call it off the loop's thread, as real pins do."""

    def __init__(self, assembly: Assembly, buses: SimBuses, clock: SkippingClock) -> None:
        self._assembly, self._buses, self._clock = assembly, buses, clock
        self._loop = asyncio.get_running_loop()
        self._light, self._saved = Stopwatch(), Stopwatch()
        buses.on_spi_write = self._light.stop
        database = assembly.database
        commit = database.commit

        def timed_commit(writes: Sequence[Write]) -> None:
            commit(writes)
            self._saved.stop()

        database.commit = timed_commit  # type: ignore[method-assign]

    def slap(self) -> tuple[float, float]:
        """Milliseconds from press to light, and from release to saved."""
        # The ring is then still and writes nothing, so the next write is the press's own.
        self._skip(3, steps=3)
        light = self._light.milliseconds(lambda: self._buses.press(Button.ADD, True))
        self._skip(0.1)
        return light, self._saved.milliseconds(lambda: self._buses.press(Button.ADD, False))

    def _skip(self, seconds: float, steps: int = 1) -> None:
        async def let_pass() -> None:
            await self._assembly.box.saved()
            for _ in range(steps):
                self._clock.skipped += seconds
                self._assembly.box.tick()

        asyncio.run_coroutine_threadsafe(let_pass(), self._loop).result()
        self._assembly.parts.flush()
        time.sleep(REST_S)


async def ignore_shut_down() -> None:
    pass


@asynccontextmanager
async def latency_probe(data: Path) -> AsyncIterator[LatencyProbe]:
    config, clock = Config(), SkippingClock()
    buses = SimBuses(config)
    async with assembled(config, data, buses, SystemDice(), ignore_shut_down, clock) as assembly:
        tune()
        yield LatencyProbe(assembly, buses, clock)


async def measure(data: Path, samples: int) -> dict[str, dict[str, float]]:
    async with latency_probe(data) as probe:
        slaps = await asyncio.to_thread(lambda: [probe.slap() for _ in range(WARM_UP + samples)])
    presses, releases = zip(*slaps[WARM_UP:], strict=True)
    return {"press_to_light_ms": percentiles(presses), "release_to_saved_ms": percentiles(releases)}
