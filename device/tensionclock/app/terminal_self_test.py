"""The self-test without the game. It is printed in the terminal too: the screen may be dead."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from tensionclock.box.clock import Clock
from tensionclock.box.self_test import SelfTestRun
from tensionclock.config import Config, load
from tensionclock.config.overrides import WiringOverrides
from tensionclock.config.wiring import keys_to_change, wiring_of
from tensionclock.config.writing import as_toml, write_keys
from tensionclock.drivers.buses import Buses
from tensionclock.drivers.output import Fault
from tensionclock.drivers.parts import Parts
from tensionclock.errors import UserError
from tensionclock.panel.self_test.dialog import SelfTestDialog
from tensionclock.signals import Button
from tensionclock.storage import folder

STOP_SERVICE = "If the box's service is running, stop it first: sudo systemctl stop tensionclock"
Say = Callable[[str], None]


class DialogPrinter:
    """Prints each of the dialog's questions, choices and faults once."""

    def __init__(self, config: Config, say: Say) -> None:
        self._config, self._say = config, say
        self._asked = self._picked = self._faults = 0

    def follow(self, dialog: SelfTestDialog) -> None:
        say, step = self._say, dialog.step
        for title, text in dialog.script.faults[self._faults :]:
            say(f"\n! {title}. {text}")
        self._faults = len(dialog.script.faults)
        if dialog.ending:
            return
        if fresh := dialog.asked != self._asked:
            say(f"\n{step.title}")
            if words := step.text or " / ".join(step.options):
                say(f"  {words}")
            if step.kind == "confirm":
                say(f"\n{as_toml(keys_to_change(self._config, dialog.script.found))}")
            if keys := [f"{button.name}: {label}" for button, label in dialog.labels.items()]:
                say(f"  [{', '.join(keys)}]")
        if step.options and (fresh or dialog.picked != self._picked):
            say(f"  > {step.options[dialog.picked]}")
        self._asked, self._picked = dialog.asked, dialog.picked


async def run_in_terminal(
    file: Path | None, data: Path, buses: Buses, say: Say, clock: Clock | None = None
) -> bool:
    """Whether the box is in order at the end."""
    config = load(file)
    with ExitStack() as stack:
        try:
            stack.enter_context(folder.claimed(data))
        except UserError as error:
            denied = isinstance(error.__cause__, PermissionError)
            remedy = "Or run this with sudo." if denied else STOP_SERVICE
            raise UserError(f"{error}\n{remedy}") from None
        overrides = WiringOverrides(config, data)
        overridden, notice = overrides.apply()
        say(f"Testing {file or 'the default configuration'}. Answer with the box's buttons.")
        if notice:
            say(notice)
        if in_force := keys_to_change(config, wiring_of(overridden)):
            say(f"These fixes, in {overrides.path}, override it:\n\n{as_toml(in_force)}")
        dialog = await _run_dialog(overridden, buses, DialogPrinter(config, say), say, clock)
        script = dialog.script
        if not script.agreed:
            say("\n{}. {}".format(*dialog.verdict))
        elif file:
            backup = write_keys(file, keys_to_change(config, script.found))
            overrides.save(wiring_of(config))  # The file says it all now.
            say(f"\nFixed {file}. The old one is {backup}.")
        else:
            overrides.save(script.found)
            say(f"\nFixed. There is no configuration file, so it is kept in {overrides.path}.")
    say("If you stopped the service, start it again: sudo systemctl start tensionclock")
    fits = script.agreed or script.found == script.given
    return dialog.ending == "finished" and fits and not script.faults


async def _run_dialog(
    config: Config, buses: Buses, printer: DialogPrinter, say: Say, clock: Clock | None
) -> SelfTestDialog:
    loop, over = asyncio.get_running_loop(), asyncio.Event()
    time = clock or loop

    def on_fault(fault: Fault) -> None:
        loop.call_soon_threadsafe(say, f"\n! {fault.message or f'The {fault.part} works again.'}")

    def on_change() -> None:
        printer.follow(run.dialog)
        if run.over:
            over.set()

    def on_edge(button: Button, down: bool) -> None:
        when = time.time()
        loop.call_soon_threadsafe(lambda: run.edge(button, down, when))

    with ExitStack() as stack:
        parts = Parts(config, buses, on_fault)
        stack.callback(parts.close)
        try:
            parts.listen(on_edge)
        except UserError as error:
            raise UserError(f"{error}\n{STOP_SERVICE}") from None
        run = SelfTestRun(parts, time, on_change)
        stack.callback(run.stop)
        run.tick()
        await over.wait()
    return run.dialog
