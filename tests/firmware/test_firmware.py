"""The real firmware, under MicroPython, into the real driver."""

import os
from itertools import pairwise

import pytest

from tensionclock.sensing.lines import TICKS, pod_line
from tests.support.pod import FIRMWARE
from tests.support.waiting import until

MAIN = FIRMWARE / "main.py"


def steps(readings):
    return [later.seconds - earlier.seconds for earlier, later in pairwise(readings)]


def test_the_pod_tells_of_weight_switches_and_a_failing_cell(pico, box):
    pico.boot(MAIN)
    box.hears(value=1000, raw=True, float_up=False, tray_wet=False, cell="ok")
    pico.set(counts=[-54321], grounded=[4])
    box.hears(value=-54321, float_up=True, tray_wet=False)
    pico.set(counts=[0x7FFFFF], grounded=[5])
    box.hears(cell="saturated", float_up=False, tray_wet=True)
    pico.set(counts=[], grounded=[4])
    box.hears(cell="silent", float_up=True)
    assert steps(box.more(5)) == pytest.approx([0.1] * 4)
    pico.set(counts=[7])
    box.hears(value=7, cell="ok")


def test_the_simulator_writes_the_firmwares_line(pico, cable):
    pico.set(counts=[-5], grounded=[4])
    pico.boot(MAIN)
    with os.fdopen(os.dup(cable.host), "rb") as port:
        assert port.readline() == pod_line(0, 1100, -5, True, False)


def test_a_fast_board_is_averaged_without_hiding_saturation(pico, box):
    pico.set(rate=80, counts=[100, 300])
    pico.boot(MAIN)
    readings = box.more(10)
    assert all(180 <= reading.value <= 220 for reading in readings)
    assert all(0.08 < step < 0.11 for step in steps(readings))
    pico.set(counts=[100, -0x800000])
    box.hears(cell="saturated")


def test_time_goes_on_through_a_tick_wrap_and_a_reset(pico, box):
    pico.set(ticks=TICKS - 2000)
    pico.boot(MAIN)
    until(lambda: len(box.readings) > 30)
    assert steps(box.readings[:30]) == pytest.approx([0.1] * 29)
    pico.halt()
    pico.set(ticks=0, counts=[42])
    pico.boot(MAIN)
    box.hears(value=42)
    assert all(0 < step < 20 for step in steps(box.readings))


def test_the_watchdog_is_armed_late_and_only_the_stop_word_stops_the_pod(pico, box, cable):
    pico.boot(MAIN)
    until(lambda: pico.notes() == ["armed", "fed"])
    os.write(cable.host, b"AT\r\x03\x03\x04" * 100)
    assert steps(box.more(30)) == pytest.approx([0.1] * 29)
    os.write(cable.host, b"TC1 STOP")
    assert pico.process.wait(20) == 0
    assert pico.notes() == ["armed", "fed", "timer"]


def test_a_pod_stopped_early_has_no_watchdog(pico, cable):
    os.write(cable.host, b"TC1 STOP")
    pico.boot(MAIN)
    assert pico.process.wait(20) == 0
    assert pico.notes() == []


def test_a_port_that_nobody_reads_does_not_hold_the_pod_up(pico, cable):
    os.set_blocking(cable.device, False)
    with pytest.raises(BlockingIOError):  # noqa: PT012
        while True:
            cable.send(b"full" * 64)
    os.set_blocking(cable.device, True)
    pico.boot(MAIN)
    until(lambda: "fed" in pico.notes())
