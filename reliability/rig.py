"""The assembled box on fake buses and in virtual time."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from reliability.harness import VirtualClock
from tensionclock.app.assembly import Assembly, assembled
from tensionclock.config import Config
from tensionclock.signals import Button
from tensionclock.sim.buses import SimBuses


class SeededDice:
    """Fair dice that roll the same faces for the same seed."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple(self._rng.randint(1, 6) for _ in range(count))


@dataclass
class Rig:
    """A running box, with methods to press its buttons and to let time pass."""

    assembly: Assembly
    buses: SimBuses
    clock: VirtualClock
    presses: int = 0

    async def wait(self, seconds: float, *, stride: float = 0.25) -> None:
        """Timers that fall within a stride run late and together, as on a very slow Pi."""
        until = self.clock.now + seconds
        await self.assembly.box.saved()
        while callback := self.clock.take_due(until):
            self.clock.now = min(self.clock.now + stride, until)
            callback()
            await self.assembly.box.saved()
        self.clock.now = until

    async def press(self, *buttons: Button, seconds: float = 0.1) -> None:
        self.presses += 1
        for down, lasts in ((True, seconds), (False, 0.1)):
            for button in buttons:
                self.buses.press(button, down)
            await self.wait(lasts)


@asynccontextmanager
async def rigged(folder: Path, seed: int) -> AsyncIterator[Rig]:
    config, clock = Config(), VirtualClock()
    buses = SimBuses(config)
    await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
    # Without a handler, each fault that a stress test brings about would be printed.
    log, quiet = logging.getLogger("tensionclock.box.box"), logging.NullHandler()
    log.addHandler(quiet)
    try:
        dice = SeededDice(seed)
        async with assembled(
            config, folder, buses, dice, lambda: asyncio.sleep(0), clock
        ) as assembly:
            yield Rig(assembly, buses, clock)
    finally:
        log.removeHandler(quiet)
        buses.pod.unplug()
