"""The self-test without the game, told in the terminal too, since the screen may be dead."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from tensionclock.box.clock import Clock
from tensionclock.box.self_test import SelfTestRun
from tensionclock.config import Config, load
from tensionclock.config.overrides import WiringOverrides
from tensionclock.config.wiring import as_toml, needed, wiring_of
from tensionclock.config.writing import write_keys
from tensionclock.drivers.buses import Buses
from tensionclock.drivers.parts import Fault, Parts
from tensionclock.errors import Mistake
from tensionclock.panel.self_test.guide import Guide
from tensionclock.signals import Button
from tensionclock.storage import folder

STOP = "If the box's service is running, stop it first: sudo systemctl stop tensionclock"
Say = Callable[[str], None]


class Narrator:
    def __init__(self, config: Config, say: Say) -> None:
        self._config, self._say = config, say
        self._asked = self._picked = self._faults = 0

    def follow(self, guide: Guide) -> None:
        say, step = self._say, guide.step
        for title, text in guide.script.faults[self._faults :]:
            say(f"\n! {title}. {text}")
        self._faults = len(guide.script.faults)
        if guide.ending:
            return
        if fresh := guide.asked != self._asked:
            say(f"\n{step.title}")
            if words := step.text or " / ".join(step.options):
                say(f"  {words}")
            if step.kind == "offer":
                say(f"\n{as_toml(needed(self._config, guide.script.found))}")
            if keys := [f"{button.name}: {label}" for button, label in guide.labels.items()]:
                say(f"  [{', '.join(keys)}]")
        if step.options and (fresh or guide.picked != self._picked):
            say(f"  > {step.options[guide.picked]}")
        self._asked, self._picked = guide.asked, guide.picked


async def narrated_test(
    file: Path | None, data: Path, buses: Buses, say: Say, clock: Clock | None = None
) -> bool:
    """Whether the box is in order at the end."""
    config = load(file)
    with ExitStack() as stack:
        try:
            stack.enter_context(folder.claimed(data))
        except Mistake as mistake:
            denied = isinstance(mistake.__cause__, PermissionError)
            raise Mistake(f"{mistake}\n{'Or run this with sudo.' if denied else STOP}") from None
        mends = WiringOverrides(config, data)
        mended, notice = mends.apply()
        say(f"Testing {file or 'the default configuration'}. Answer with the box's buttons.")
        if notice:
            say(notice)
        if in_force := needed(config, wiring_of(mended)):
            say(f"These mends, in {mends.path}, lie over it:\n\n{as_toml(in_force)}")
        guide = await _guided(mended, buses, Narrator(config, say), say, clock)
        script = guide.script
        if not script.agreed:
            say("\n{}. {}".format(*guide.verdict))
        elif file:
            backup = write_keys(file, needed(config, script.found))
            mends.keep(wiring_of(config))  # The file says it all now.
            say(f"\nMended {file}. The old one is {backup}.")
        else:
            mends.keep(script.found)
            say(f"\nMended. There is no configuration file, so it is kept in {mends.path}.")
    say("If you stopped the service, start it again: sudo systemctl start tensionclock")
    fits = script.agreed or script.found == script.given
    return guide.ending == "finished" and fits and not script.faults


async def _guided(
    config: Config, buses: Buses, narrator: Narrator, say: Say, clock: Clock | None
) -> Guide:
    loop, over = asyncio.get_running_loop(), asyncio.Event()
    time = clock or loop

    def on_fault(fault: Fault) -> None:
        loop.call_soon_threadsafe(say, f"\n! {fault.message or f'The {fault.part} works again.'}")

    def on_change() -> None:
        narrator.follow(trial.guide)
        if trial.over:
            over.set()

    def on_edge(button: Button, down: bool) -> None:
        when = time.time()
        loop.call_soon_threadsafe(lambda: trial.edge(button, down, when))

    with ExitStack() as stack:
        parts = Parts(config, buses, on_fault)
        stack.callback(parts.close)
        try:
            parts.listen(on_edge)
        except Mistake as mistake:
            raise Mistake(f"{mistake}\n{STOP}") from None
        trial = SelfTestRun(parts, time, on_change)
        stack.callback(trial.stop)
        trial.tick()
        await over.wait()
    return trial.guide
