"""Checking the outputs after the box has been used, since one that hangs cannot say so."""

import asyncio

from tensionclock.drivers.parts import Parts

CHECK_AFTER_S = 1.0


class HealthMonitor:
    """Keeps real time, as the parts do, and has no timer once they are all at rest."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._used = False

    def note_use(self) -> None:
        self._used = True
        self._timer = self._timer or self._loop.call_later(CHECK_AFTER_S, self._check)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _check(self) -> None:
        used, self._used = self._used, False
        outputs = self._parts.outputs
        busy = [output.report_if_hung() for output in outputs]
        for output in outputs if used else ():
            output.check()
        again = used or any(busy)
        self._timer = self._loop.call_later(CHECK_AFTER_S, self._check) if again else None
