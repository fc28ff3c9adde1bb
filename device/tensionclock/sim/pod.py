"""The pod under the virtual vessel: a noisy load cell, written out as the firmware writes it."""

import math
import random
import threading
import time

from tensionclock.sensing.lines import pod_line
from tensionclock.sim.cable import Cable, new_cable
from tensionclock.sim.vessel import VirtualVessel

COUNTS_PER_GRAM = 215
OFFSET = 84_211
NOISE = 41
WANDER = 4.0
"""Counts for each reading, as a random walk: a couple of grams in ten minutes."""
PERIOD_S = 0.1
UNREAD_LIMIT = 20
"""Readings that nobody reads, after which the pod rests until its port is asked for again."""


class SimLoadCell:
    """A load cell with noise and a wandering zero."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._zero = float(OFFSET)

    def counts(self, grams: float) -> int:
        self._zero += self._rng.gauss(0, WANDER)
        return math.floor(self._zero + grams * COUNTS_PER_GRAM + self._rng.gauss(0, NOISE))


class VirtualPod:
    """Sends the virtual vessel's weight down a cable. It has a thread only while it is read."""

    def __init__(self, vessel: VirtualVessel) -> None:
        self.plugged = True
        self.hung = False
        """Its port stays open, and it sends nothing."""
        self.vessel = vessel
        self._cell = SimLoadCell(random.Random())
        self._cable: Cable | None = None
        self._unread = 0
        self._lock = threading.Lock()

    def port(self) -> str | None:
        with self._lock:
            if not self.plugged:
                return None
            self._unread = 0
            if self._cable is None:
                self._cable = new_cable()
                threading.Thread(
                    target=self._run, args=(self._cable,), name="virtual pod", daemon=True
                ).start()
            return self._cable.port

    def plug(self) -> None:
        self.plugged = True

    def unplug(self) -> None:
        with self._lock:
            self.plugged = False
            self._pull()

    def _pull(self) -> None:
        cable, self._cable = self._cable, None
        if cable:
            cable.pull()

    def _run(self, cable: Cable) -> None:
        """Each run is a fresh boot, so its clock and sequence start again."""
        booted, sequence = time.monotonic(), 0
        while True:
            time.sleep(PERIOD_S - (time.monotonic() - booted) % PERIOD_S)
            load = self.vessel.load()
            milliseconds = int((time.monotonic() - booted) * 1000)
            counts = self._cell.counts(load.grams)
            line = pod_line(sequence, milliseconds, counts, load.float_up, load.tray_wet)
            sequence += 1
            with self._lock:
                if self._cable is not cable:
                    return
                if self.hung:
                    continue
                self._unread = 0 if cable.send(line) else self._unread + 1
                if self._unread >= UNREAD_LIMIT:
                    self._pull()
                    return
