"""A box whose weight sensor is handed readings one by one, in virtual time."""

import random
from unittest import mock

from tensionclock.sensing.lines import SensorReading
from tensionclock.sim.buses import SimBuses
from tests.support.box import VirtualBox


def start(box):
    players = [{"player": key, "name": key.upper(), "stones": 5} for key in "ab"]
    box.do("start_overflow", players=players)


class NoPod(SimBuses):
    def pod_port(self):
        return None


class WeighingBox(VirtualBox):
    def __init__(self, folder):
        self.grams, self.per_gram, self.noise, self.offset = 0, 215, 41, 80_000
        self.raw, self.cell, self.float_up, self.tray_wet = True, "ok", False, False
        self._random = random.Random(4)
        # This class is the pod. The real driver's thread would sooner or later report none.
        self._no_driver = mock.patch("tensionclock.drivers.pod.PodDriver")
        self._no_driver.start()
        super().__init__(folder)

    def __exit__(self, *error):
        super().__exit__(*error)
        self._no_driver.stop()

    def make_buses(self):
        return NoPod(self.config)

    @property
    def sensor(self):
        return self.assembly.sensor

    def on_loop(self, action, *arguments):
        async def act():
            action(*arguments)

        self.run(act())

    def rest(self, seconds, flow=0):
        def tick():
            for _ in range(round(seconds * 10)):
                until = self.clock.now + 0.1
                while callback := self.clock.take_due(until):
                    callback()
                self.clock.now = until
                self.grams += flow / 10
                value = self.offset + self.grams * self.per_gram + self._random.gauss(0, self.noise)
                switches = self.float_up, self.tray_wet
                self.sensor.on_reading(SensorReading(until, value, self.raw, *switches, self.cell))

        self.on_loop(tick)

    def drop(self, grams, then=3):
        self.grams += grams
        self.rest(then)

    def pour(self, grams):
        self.rest(2, flow=grams / 2)
        self.rest(3)
