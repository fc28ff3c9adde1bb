from random import Random
from types import SimpleNamespace

import pytest
from luma.core.interface.serial import i2c
from luma.oled import device
from PIL import Image

from tensionclock.config.sections import Config, Ring, Screen
from tensionclock.drivers.parts import Parts
from tensionclock.drivers.ring import RingDriver
from tensionclock.drivers.screen import ScreenDriver
from tensionclock.drivers.sound import SoundDriver
from tensionclock.signals import Button, Cue
from tensionclock.sim.buses import SimBuses
from tensionclock.sim.dice import ForcedDice

pytestmark = pytest.mark.filterwarnings("ignore:.*getdata:DeprecationWarning")


@pytest.mark.parametrize("chip", ["ssd1306", "ssd1309", "sh1106"])
def test_the_fake_chips_understand_lumas_own_full_frames(chip):
    buses = SimBuses(Config(screen=Screen(driver=chip)))
    oled = getattr(device, chip)(i2c(bus=buses.i2c(1)))
    oled.persist = True
    picture = Random(1).randbytes(1024)
    oled.display(Image.frombytes("1", (128, 64), picture))
    assert buses.screen_bits() == picture
    oled.hide()
    assert buses.screen_bits() == bytes(1024)


def test_a_jewel_is_laid_out_clockwise_without_its_centre():
    ring = Ring(pixels=7, skip=(0,), first=2, direction="counterclockwise")
    assert SimBuses(Config(ring=ring)).layout() == [2, 1, 6, 5, 4, 3]


def test_observers_hear_of_every_output_and_the_box_can_restart():
    buses, told = SimBuses(Config()), set()
    buses.observe(lambda *news: told.add(news))
    for cue in (Cue.DROP, Cue.BELL):
        told.clear()
        parts = Parts(Config(), buses, lambda fault: told.add(fault))
        parts.listen(lambda *edge: told.add(edge))
        buses.press(Button.ADD, cue is Cue.DROP)
        parts.output(RingDriver).show(((255, 0, 0),) * 6, 100)
        parts.output(ScreenDriver).show(lambda: Image.new("1", (128, 64), 1), False)
        parts.output(SoundDriver).play(cue, 80)
        parts.flush(20)
        parts.close()
        edge = (Button.ADD, cue is Cue.DROP)
        assert told == {("ring", None), ("screen", None), ("sound", cue), edge}


def test_forced_faces_come_first_and_then_chance():
    dice = ForcedDice(SimpleNamespace(roll=lambda count: (6,) * count))
    dice.faces.extend([1, 2, 3])
    assert [dice.roll(2), dice.roll(3), dice.roll(1)] == [(1, 2), (3, 6, 6), (6,)]
