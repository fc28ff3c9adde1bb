"""Looking in on the parts after the box has been used, since a hung part cannot speak up."""

import asyncio

from tensionclock.drivers.parts import Parts

LOOK_AFTER_S = 1.0


class HealthMonitor:
    """Keeps real time, as the parts do, and has no timer once they are all at rest."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._stirred = False

    def stir(self) -> None:
        self._stirred = True
        self._timer = self._timer or self._loop.call_later(LOOK_AFTER_S, self._look)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _look(self) -> None:
        parts, stirred = self._parts, self._stirred
        busy = [output.look_in() for output in (parts.ring, parts.screen, parts.sound)]
        if stirred:
            parts.screen.check()
        self._stirred = False
        again = stirred or any(busy)
        self._timer = self._loop.call_later(LOOK_AFTER_S, self._look) if again else None
