"""Each part fails, hangs and comes back in mid-game, while the wall clock jumps by years."""

import asyncio
import gc
import random
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from unittest.mock import patch

import psutil

from reliability.harness import Failure, require
from reliability.rig import Rig, rigged
from tensionclock.box import health
from tensionclock.drivers import output, pod
from tensionclock.drivers.light import LedPower
from tensionclock.drivers.output import Fault
from tensionclock.panel import screen
from tensionclock.rules.modes import SetMode
from tensionclock.rules.pool import SetDice
from tensionclock.signals import Button

OUTPUTS = {"screen": "on_i2c_write", "ring": "on_spi_write", "sound": "on_audio_start"}
"""Each part, and the hook in its bus at which it can be blocked."""
YEAR_S = 365 * 86_400
TIMEOUT_S = 30
"""Only a fault waits this long."""


async def until(happened: Callable[[], object], otherwise: str) -> None:
    deadline = time.monotonic() + TIMEOUT_S
    while not happened():
        require(time.monotonic() < deadline, otherwise)
        await asyncio.sleep(0.005)


class OutageRunner:
    """Plays turns on a rig, while it breaks and restores each part."""

    def __init__(self, rig: Rig, rng: random.Random) -> None:
        self.rig, self.rng = rig, rng
        self.faults: list[Fault] = []
        self.cues: list[str] = []
        self.turns = self.jumps = self.skew = 0
        rig.buses.observe(lambda _, cue: self.cues.append(cue) if cue else None)

    def is_current(self, part: str) -> bool:
        assembly, buses, now = self.rig.assembly, self.rig.buses, self.rig.clock.now
        if part == "ring":
            brightness = assembly.engine.status.device.brightness
            lit = LedPower(assembly.config.ring).power(assembly.box.panel.ring(now), brightness)
            return buses.segments() == list(lit)
        return buses.screen_bits() == screen.paint(assembly.box.panel.picture(now)).tobytes()

    async def follows(self, *parts: str) -> None:
        self.rig.assembly.box.tick()
        for part in {*parts} - {"sound"}:
            await until(partial(self.is_current, part), f"The {part} fell behind the game.")

    async def turn(self, without: str = "") -> None:
        """A command and a press are saved, and each part but one follows them."""
        rig, engine = self.rig, self.rig.assembly.engine
        self.skew = self.rng.choice((-1, 1)) * self.rng.randint(1, 30) * YEAR_S
        self.jumps += 1
        dice = self.turns % 4
        self.turns += 1
        await rig.wait(60)  # Any notice has been read.
        await engine.submit(SetDice(count=dice))
        await rig.wait(3)
        self.cues.clear()
        await rig.press(Button.ADD)
        require(engine.player_view.dice == dice + 1, f"A press was lost without the {without}.")
        require(engine.status.saving, "The game was not saved.")
        await rig.wait(3)
        await self.follows(*OUTPUTS.keys() - {without})
        if without != "sound":
            await until(lambda: "drop" in self.cues, "A die fell in silence.")

    async def outage(self, part: str, restore: Callable[[], None]) -> None:
        await until(lambda: self.faults, f"The {part} stopped, and nobody was told.")
        await self.turn(without=part)
        await self.turn(without=part)
        self.cues.clear()
        restore()
        await until(lambda: len(self.faults) > 1, f"The {part} did not come back.")
        for _ in range(2):
            await asyncio.to_thread(self.rig.assembly.parts.flush, TIMEOUT_S)
        require(part == "sound" or self.is_current(part), f"The {part} came back stale.")
        require(part != "sound" or not self.cues, f"Cues were played late: {self.cues}")
        await self.turn()
        told = [(fault.part, bool(fault.message)) for fault in self.faults]
        require(told == [(part, True), (part, False)], f"One outage was told as {self.faults}.")
        self.faults.clear()

    async def fail(self, part: str) -> None:
        self.rig.buses.unplug(part)
        await self.turn(without=part)
        await self.outage(part, partial(self.rig.buses.plug, part))

    async def hang(self, part: str, then_fail: bool = False) -> None:
        buses = self.rig.buses
        driver = next(it for it in self.rig.assembly.parts.outputs if it.part == part)
        blocked, freed = threading.Event(), threading.Event()

        def block(*_: object) -> None:
            blocked.set()
            freed.wait()

        def free() -> None:
            driver.hung_after_s = output.HUNG_AFTER_S
            if then_fail:
                buses.unplug(part)
            freed.set()
            if then_fail:
                driver.flush(TIMEOUT_S)
                buses.plug(part)

        try:
            with patch.object(buses, OUTPUTS[part], block):
                buses.speaker.stop()  # At rest, so that the next cue has to start it.
                await self.turn(without=part)
                await until(blocked.is_set, f"The {part} was never written to.")
                driver.hung_after_s = 0
                await self.outage(part, free)
        finally:
            freed.set()

    async def replug_screen(self) -> None:
        """It loses its memory between two writes, and the next touch brings no new picture."""
        await self.rig.wait(60)
        await self.follows("screen")
        await asyncio.to_thread(self.rig.assembly.parts.flush, TIMEOUT_S)
        self.rig.buses.unplug("screen")
        self.rig.buses.plug("screen")
        await self.follows("screen")
        await asyncio.to_thread(self.rig.assembly.parts.flush, TIMEOUT_S)
        self.faults.clear()  # A check may have met the instant in which it was out.

    async def lose_pod(self, hung: bool) -> None:
        sensor, virtual = self.rig.assembly.sensor, self.rig.buses.pod
        said: list[str] = []

        def note() -> None:
            if sensor.link_message and sensor.link_message not in said[-1:]:
                said.append(sensor.link_message)

        with sensor.observed():
            await until(lambda: sensor.link == "connected", "The pod was not found.")
            with patch.object(sensor, "on_change", note), ExitStack() as outage:
                if hung:
                    outage.enter_context(patch.object(virtual, "hung", True))
                    outage.enter_context(patch.object(pod, "SILENCE_S", 0.3))
                else:
                    virtual.unplug()
                    outage.callback(virtual.plug)
                await until(lambda: said, "The pod stopped, and nobody was told.")
                await self.turn()
                await self.turn()
                require(len(said) == 1, f"One outage of the pod was told as {said}.")
            heard = sensor.stream.seconds
            await until(
                lambda: sensor.link == "connected" and sensor.stream.seconds != heard,
                "The pod did not come back.",
            )

    async def held(self) -> tuple[int, int]:
        """Descriptors and threads, with the pod at rest. asyncio's bounded pool is left out."""
        await until(lambda: "pod" not in _threads(), "The pod's thread did not end.")
        self.rig.buses.pod.unplug()
        self.rig.buses.pod.plug()
        await until(lambda: "virtual pod" not in _threads(), "The virtual pod did not rest.")
        await self.rig.assembly.engine.responds()
        return psutil.Process().num_fds(), len(_threads())


def _threads() -> list[str]:
    return [it.name for it in threading.enumerate() if not it.name.startswith("asyncio")]


async def _play(folder: Path, rounds: int, seed: int) -> list[str]:
    gc.collect()
    async with rigged(folder, seed) as rig:
        runner, box, wall = OutageRunner(rig, random.Random(seed)), rig.assembly.box, time.time
        outages: list[Callable[[], Awaitable[None]]] = [runner.replug_screen]
        outages += [partial(runner.lose_pod, hung) for hung in (False, True)]
        for part in OUTPUTS:
            outages += [partial(runner.fail, part), partial(runner.hang, part)]
            outages.append(partial(runner.hang, part, then_fail=True))
        show = box.fault

        def note(fault: Fault) -> None:
            show(fault)
            runner.faults.append(fault)

        with (
            patch.object(box, "fault", note),
            patch.object(time, "time", lambda: wall() + runner.skew),
            patch.object(time, "time_ns", lambda: int((wall() + runner.skew) * 1e9)),
        ):
            if rig.assembly.engine.player_view.mode != "pool":
                await rig.assembly.engine.submit(SetMode(mode="pool"))
            await runner.turn()
            held = []
            for _ in range(rounds):
                runner.rng.shuffle(outages)
                for outage in outages:
                    await outage()
                held.append(await runner.held())
    (descriptors, threads), last = held[0], held[-1]
    if last[0] > descriptors or last[1] > threads:
        raise Failure(f"Descriptors and threads grew, round by round: {held}")
    return [
        f"{rounds * len(outages)} outages: screen, ring, speaker and pod failed, hung and came "
        f"back in each of {rounds} rounds, and each outage was told once.",
        f"{runner.turns} turns were saved, and shown by the other parts, through "
        f"{runner.jumps} jumps of the wall clock by up to 60 years.",
        f"Descriptors: {descriptors} after the first round, {last[0]} after the last. "
        f"Threads: {threads} and {last[1]}.",
    ]


def run(folder: Path, *, full: bool, seed: int) -> list[str]:
    """The drivers keep real time, so their pauses are cut short, and their time-outs stretched."""
    with (
        patch.multiple(output, FIRST_RETRY_S=0.01, SLOWEST_RETRY_S=0.02, HUNG_AFTER_S=TIMEOUT_S),
        patch.multiple(pod, RETRY_S=0.02, READ_S=0.05, SILENCE_S=TIMEOUT_S),
        patch.object(health, "CHECK_AFTER_S", 0.02),
    ):
        return asyncio.run(_play(folder / "parts", 20 if full else 2, seed))
