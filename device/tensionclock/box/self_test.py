"""The self-test on the hardware: edges go to its dialog, and lights and pictures come back."""

from collections.abc import Callable
from dataclasses import replace

from tensionclock.box.clock import Clock, Timer
from tensionclock.config.wiring import keys_to_change, wiring_of, with_values
from tensionclock.drivers.lamp import LampDriver
from tensionclock.drivers.output import Frame
from tensionclock.drivers.parts import Parts
from tensionclock.engine.commands import Device
from tensionclock.panel.self_test.dialog import SelfTestDialog
from tensionclock.panel.self_test.steps import Wiring
from tensionclock.signals import Button


class SelfTestRun:
    """One run of the self-test. It has all the outputs until it is `over`."""

    def __init__(self, parts: Parts, clock: Clock, on_change: Callable[[], None]) -> None:
        self._parts, self._clock, self._on_change = parts, clock, on_change
        self._config = config = parts.config
        self._applied = wiring_of(config)
        self._timer: Timer | None = None
        self.over = False
        lockout = config.buttons.lockout_ms / 1000
        self.dialog = SelfTestDialog(self._applied, parts.is_down, lockout, clock.time())

    def edge(self, button: Button, down: bool, when: float) -> None:
        self.dialog.edge(button, down, when)
        self.tick()

    def tick(self) -> None:
        if self.over:
            return
        dialog, parts, now = self.dialog, self._parts, self._clock.time()
        script = dialog.script
        dialog.tick(now)
        self.stop()
        self.over = dialog.over(now)
        if self.over:
            self._apply(script.found if script.agreed else script.given)
        else:
            # Each answer applies at once, but for the pins: the dialog remaps buttons itself.
            self._apply(replace(script.found, pins=script.given.pins))
            # At the default volume, so that a box turned down to silence does not fail.
            parts.show(Frame(dialog.lights(now), dialog.picture(now), Device(), dialog.drain()))
            parts.output(LampDriver).light(dialog.step.lamp)
            if (wake := dialog.next_wake(now)) is not None:
                self._timer = self._clock.call_at(wake, self.tick)
        self._on_change()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _apply(self, wiring: Wiring) -> None:
        if wiring != self._applied:
            self._applied = wiring
            self._parts.rewire(with_values(self._config, keys_to_change(self._config, wiring)))
