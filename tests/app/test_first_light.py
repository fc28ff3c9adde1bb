"""The order of a start, seen from inside the real process."""

import subprocess
import sys

SCRIPT = """
import os, sys, threading
from tensionclock.app import launch
from tensionclock.cli import main
from tensionclock.drivers.ring import RingDriver
from tensionclock.sim.buses import SimBuses

frames, write = [], SimBuses._write_ring
awaited, flush = threading.Event(), RingDriver.flush

def wait_for_ring(ring, timeout):
    awaited.set()
    flush(ring, timeout)

def write_slowly(buses, take, data):
    awaited.wait()  # As slow as can be: a start that does not wait for the ring sees it dark.
    write(buses, take, data)
    frames.append(buses.segments())

def note_import(event, arguments):
    if event == "import" and arguments[0] == "aiohttp":
        lit = any(any(colour) for frame in frames for colour in frame)
        print("lit" if lit else "dark", flush=True)
        os._exit(0)

SimBuses._write_ring, launch.FIRST_LIGHT_S = write_slowly, 60
RingDriver.flush = wait_for_ring
sys.addaudithook(note_import)
main.main()
"""


def test_even_a_slow_ring_is_lit_before_the_web_stack_is_imported(tmp_path):
    command = [sys.executable, "-c", SCRIPT, "sim", "--no-browser", "--port", "0"]
    seen = subprocess.check_output([*command, "--data", tmp_path], text=True, timeout=120)
    assert seen == "lit\n"
