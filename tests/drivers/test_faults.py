import threading

import pytest
from PIL import Image

from tensionclock.drivers import output, parts
from tensionclock.drivers.parts import Fault
from tensionclock.drivers.ring import RingDriver
from tensionclock.drivers.screen import ScreenDriver
from tensionclock.signals import Cue
from tensionclock.sim.buses import SimBuses
from tests.support.waiting import until

pytestmark = pytest.mark.filterwarnings("ignore:.*getdata:DeprecationWarning")
RED, BLUE = [(255, 0, 0)] * 6, [(0, 0, 255)] * 6


def bar(width):
    image = Image.new("1", (128, 64))
    image.paste(1, (0, 0, width, 20))
    return image


def take_a_turn(box, colours, width, cue):
    box.light(colours)
    box.draw(bar(width))
    box.play(cue)


@pytest.mark.parametrize("part", ["ring", "screen", "sound"])
@pytest.mark.parametrize("from_the_start", [True, False])
def test_the_box_plays_on_and_the_part_comes_back_by_itself(rig, monkeypatch, part, from_the_start):
    monkeypatch.setattr(output, "SLOWEST_RETRY_S", 0.05)
    box = rig(unplugged=[part] if from_the_start else [])
    take_a_turn(box, RED, 10, Cue.DROP)
    box.buses.unplug(part)
    take_a_turn(box, RED[:1] + BLUE[1:], 20, Cue.RATTLE)
    take_a_turn(box, BLUE, 30, Cue.BELL)

    def working():
        return {
            "ring": box.buses.segments() == BLUE,
            "screen": box.buses.screen_bits() == bar(30).tobytes(),
            "sound": "bell" in box.buses.sounds(),
        }

    assert [name for name, works in working().items() if not works] == [part]
    assert [(fault.part, bool(fault.message)) for fault in box.faults] == [(part, True)]

    box.buses.plug(part)
    until(lambda: len(box.faults) == 2)
    assert box.faults[1] == Fault(part, None)
    # The latest frames are back, but a cue that was missed is not played late.
    assert working() == {"ring": True, "screen": True, "sound": part != "sound"}
    box.play(Cue.CLEAR)
    assert box.buses.sounds()[-1] == "clear"


def test_outages_leave_no_bus_open_and_no_thread_running(rig):
    still_open = []

    class Counting(SimBuses):
        def spi(self, bus):
            return self.count(super().spi(bus))

        def i2c(self, bus):
            return self.count(super().i2c(bus))

        def count(self, bus):
            still_open.append(bus)
            bus.close = lambda: still_open.remove(bus)
            return bus

    before = set(threading.enumerate())
    box = rig(buses=Counting)
    for turn in range(1, 6):
        for act, colours in ((box.buses.unplug, RED), (box.buses.plug, BLUE)):
            act("ring")
            act("screen")
            take_a_turn(box, colours, turn, Cue.DROP)
        assert len(still_open) == 2
    assert len(box.faults) == 20
    assert len(set(threading.enumerate()) - before) == 3
    box.parts.close()
    assert still_open == []
    assert set(threading.enumerate()) <= before


def test_a_hung_screen_holds_up_neither_the_ring_nor_closing(rig, monkeypatch):
    monkeypatch.setattr(parts, "CLOSING_S", 0.1)
    box, hung, freed = rig(), threading.Event(), threading.Event()
    box.buses.on_i2c_write = lambda _: (hung.set(), freed.wait())
    try:
        box.parts.output(ScreenDriver).show(lambda: bar(5), False)
        assert hung.wait(20)
        box.parts.output(RingDriver).show(tuple(RED), 100)
        until(lambda: box.buses.segments() == RED)
        box.parts.flush(0.01)
        box.parts.close()
        until(lambda: box.buses.segments() == [(0, 0, 0)] * 6)
    finally:
        freed.set()
