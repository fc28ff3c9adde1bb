import subprocess
import sys

import pytest

from tensionclock.config.sections import Ring
from tensionclock.drivers.light import MA_PER_STEP, LedPower

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
SIX = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (200, 100, 50), (9, 9, 9), (1, 2, 3)]


@pytest.mark.parametrize("driver", ["spi", "plain"])
@pytest.mark.parametrize("order", ["GRB", "RGB", "BRG", "GRBW", "RGBW"])
def test_each_colour_reaches_its_segment_and_closing_darkens_it(rig, driver, order):
    box = rig(ring={"driver": driver, "order": order, "gamma": 1})
    box.light(SIX)
    assert box.buses.segments() == SIX
    box.parts.close()
    assert box.buses.pixels() == [BLACK] * 12
    assert box.faults == []


@pytest.mark.parametrize(
    ("ring", "segment_of_each_pixel"),
    [
        ({"pixels": 6}, "012345"),
        ({"pixels": 7, "skip": [0]}, "-012345"),
        ({"pixels": 7, "skip": [0], "first": 3, "direction": "counterclockwise"}, "-210543"),
        ({"pixels": 12, "first": 11}, "011223344550"),
        ({"pixels": 16}, "0001112233344455"),
        ({"pixels": 24, "direction": "counterclockwise"}, "055554444333322221111000"),
    ],
)
def test_six_segments_fit_any_ring(rig, ring, segment_of_each_pixel):
    box = rig(ring=ring | {"gamma": 1})
    box.light(SIX)
    assert box.buses.pixels() == [BLACK if s == "-" else SIX[int(s)] for s in segment_of_each_pixel]
    assert box.buses.segments() == SIX


def test_the_wire_carries_green_first_between_two_long_resets(rig):
    box = rig(ring={"pixels": 6, "gamma": 1, "bit0": 0x80, "bit1": 0xF8})
    box.light([(0x0F, 0x80, 0)] + [BLACK] * 5)
    reset = bytes(240)  # 300 µs at 6.4 MHz
    green, red = b"\xf8" + b"\x80" * 7, b"\x80" * 4 + b"\xf8" * 4
    assert box.spi == [reset + green + red + b"\x80" * 128 + reset]
    assert box.buses.segments()[0] == (0x0F, 0x80, 0)


def test_the_same_frame_is_written_once(rig):
    box = rig()
    for brightness in (60, 60, 60, 30):
        box.light(SIX, brightness)
    assert len(box.spi) == 2


def test_gamma_and_brightness_apply():
    assert LedPower(Ring()).power(((255, 128, 0),) * 6, 50)[0] == (127, 27, 0)


@pytest.mark.parametrize("lit", [WHITE, (255, 140, 40), (40, 50, 160), (128, 0, 0)])
@pytest.mark.parametrize("share", [0.01, 0.1, 0.25, 0.4])
def test_an_unlit_segment_glows_faintly_at_any_brightness(lit, share):
    faint = tuple(int(level * share) for level in lit)
    light = LedPower(Ring())
    for brightness in range(5, 101):
        on, off, dark, *_ = light.power((lit, faint, BLACK, BLACK, BLACK, BLACK), brightness)
        assert 0 < 4 * max(off) < max(on)
        assert 4 * sum(off) < sum(on)
        assert dark == BLACK


@pytest.mark.parametrize(("pixels", "limit"), [(12, 500), (24, 1000), (96, 150)])
def test_a_white_ring_stays_within_its_current_limit(rig, pixels, limit):
    box = rig(ring={"pixels": pixels, "current_limit_ma": limit})
    box.light([WHITE] * 6)
    assert 0.85 * limit < sum(map(sum, box.buses.pixels())) * MA_PER_STEP <= limit


def test_the_ring_lights_without_the_heavy_libraries():
    script = """
import sys
from tensionclock.config import load
from tensionclock.drivers.parts import Parts
from tensionclock.drivers.ring import RingDriver
from tensionclock.sim.buses import SimBuses
buses = SimBuses(load(None))
parts = Parts(load(None), buses, print)
parts.output(RingDriver).show(((255, 0, 0),) * 6, 100)
parts.flush(20)
heavy = {"PIL", "luma", "miniaudio", "gpiozero", "busio", "adafruit_platformdetect"}
print(buses.segments()[0], heavy & set(sys.modules))
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert said.stdout == "(255, 0, 0) set()\n", said.stderr
