"""The self-test on the parts: edges go to the guide, and its lights and pictures come back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tensionclock.box.clock import Clock, Timer
from tensionclock.config.wiring import changed, needed, wiring_of
from tensionclock.drivers.parts import Parts
from tensionclock.panel import screen
from tensionclock.panel.scenes import Picture
from tensionclock.panel.self_test.guide import Guide
from tensionclock.panel.self_test.steps import Wiring
from tensionclock.signals import Button

VOLUME = 80
"""Its own, so that a box turned down to silence does not fail."""


class SelfTestRun:
    def __init__(self, parts: Parts, clock: Clock, on_change: Callable[[], None]) -> None:
        self._parts, self._clock, self._on_change = parts, clock, on_change
        self._config = config = parts.config
        self._tried = wiring_of(config)
        self._timer: Timer | None = None
        self._picture: Picture | None = None
        self.over = False
        lockout = config.buttons.lockout_ms / 1000
        self.guide = Guide(self._tried, parts.is_down, lockout, clock.time())

    def edge(self, button: Button, down: bool, when: float) -> None:
        self.guide.edge(button, down, when)
        self.tick()

    def tick(self) -> None:
        if self.over:
            return
        guide, parts, now = self.guide, self._parts, self._clock.time()
        script = guide.script
        guide.tick(now)
        self.stop()
        self.over = guide.over(now)
        if self.over:
            self._try(script.found if script.agreed else script.given)
        else:
            # Each answer is tried at once; the guide follows the buttons by itself until the end.
            self._try(replace(script.found, pins=script.given.pins))
            parts.ring.show_pixels(guide.lights(now))
            if (picture := guide.picture(now)) != self._picture:
                self._picture = picture
                parts.screen.show(partial(screen.paint, picture), False)
            for cue in guide.drain():
                parts.sound.play(cue, VOLUME)
            if (wake := guide.next_wake(now)) is not None:
                self._timer = self._clock.call_at(wake, self.tick)
        self._on_change()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _try(self, wiring: Wiring) -> None:
        if wiring != self._tried:
            self._tried, self._picture = wiring, None
            self._parts.rewire(changed(self._config, needed(self._config, wiring)))
