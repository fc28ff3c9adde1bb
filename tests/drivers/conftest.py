import msgspec
import pytest

from tensionclock.config import Config
from tensionclock.drivers.parts import Parts
from tensionclock.drivers.ring import RingDriver
from tensionclock.drivers.screen import ScreenDriver
from tensionclock.drivers.sound import SoundDriver
from tensionclock.sim.buses import SimBuses


class Rig:
    """The real drivers on the simulator's buses."""

    def __init__(self, sections, buses, unplugged):
        self.config = msgspec.convert(sections, Config)
        self.buses = buses(self.config)
        self.faults, self.spi, self.i2c = [], [], []
        self.buses.on_spi_write = self.spi.append
        self.buses.on_i2c_write = self.i2c.append
        for part in unplugged:
            self.buses.unplug(part)
        self.parts = Parts(self.config, self.buses, self.faults.append)

    def light(self, segments, brightness=100):
        self.parts.output(RingDriver).show(tuple(segments), brightness)
        self.parts.flush(20)

    def draw(self, image, dim=False):
        self.parts.output(ScreenDriver).show(lambda: image, dim)
        self.parts.flush(20)

    def play(self, *cues, volume=100):
        for cue in cues:
            self.parts.output(SoundDriver).play(cue, volume)
        self.parts.flush(20)


@pytest.fixture
def rig():
    built = []

    def build(buses=SimBuses, unplugged=(), **sections):
        built.append(Rig(sections, buses, unplugged))
        return built[-1]

    yield build
    for each in built:
        each.parts.close()
