"""A pseudo-terminal as a cable, with the driver at one end and MicroPython at the other."""

import json
import os
import shutil
import subprocess
import tty
from pathlib import Path

import serial

from tensionclock.config import Config, sections
from tensionclock.drivers.pod import PodDriver
from tensionclock.sim.buses import SimBuses
from tests.support.waiting import until

ROOT = Path(__file__).parents[2]
FIRMWARE = ROOT / "firmware"
BOARD = ROOT / "tests/firmware/board"


def micropython():
    found = shutil.which("micropython", path=ROOT / ".tools/micropython/bin")
    assert found, "MicroPython is missing. Run scripts/setup-tools."
    return found


class Cable:
    def __init__(self):
        self.device, self.host = os.openpty()
        tty.setraw(self.host)
        self.port = os.ttyname(self.host)

    def send(self, data):
        os.write(self.device, data)

    def pull(self):
        if self.port:
            self.port = None
            os.close(self.device)
            os.close(self.host)


def send_on_opening(monkeypatch, cable, data):
    """As a Pico sends what it has kept: once the port is open, and pyserial has flushed it."""
    open_port = serial.Serial.open

    def opened(port):
        open_port(port)
        cable.send(data)
        until(lambda: port.in_waiting == len(data))

    monkeypatch.setattr(serial.Serial, "open", opened)


class Listener:
    """The real driver, and all that it has said."""

    def __init__(self, cable, **settings):
        config = Config(pod=sections.Pod(**settings))
        self.cable, self.readings, self.links, self.floats = cable, [], [], []
        self.buses = SimBuses(config)
        self.buses.pod_port = lambda: self.cable.port
        self.pod = PodDriver(
            config, self.buses, self.readings.append, self._link, self.floats.append
        )
        self.pod.start()
        until(lambda: self.links)

    def _link(self, link, why):
        self.links.append(f"{link}: {why}")

    def says(self, words):
        until(lambda: words in self.links[-1])

    def hears(self, **fields):
        until(lambda: self.readings and fields.items() <= self.readings[-1]._asdict().items())

    def more(self, count):
        first = len(self.readings)
        until(lambda: len(self.readings) >= first + count)
        return self.readings[first : first + count]


class Pico:
    """MicroPython on the cable, with `folder` as its flash."""

    def __init__(self, folder, cable):
        self.folder, self.cable, self.process = folder, cable, None
        self._world = {"counts": [1000], "rate": 10, "grounded": [], "ticks": 0}
        self.set()

    def set(self, **changes):
        self._world |= changes
        (self.folder / "next.json").write_text(json.dumps(self._world))
        (self.folder / "next.json").replace(self.folder / "world.json")

    def boot(self, *arguments):
        self.halt()
        (self.folder / "notes").write_text("")
        self.process = subprocess.Popen(
            [micropython(), *arguments],
            cwd=self.folder,
            env={"MICROPYPATH": f":{BOARD}", "HOME": str(self.folder)},
            stdin=self.cable.device,
            stdout=self.cable.device,
        )

    def notes(self):
        return (self.folder / "notes").read_text().split()

    def halt(self):
        if self.process:
            self.process.kill()
            self.process.wait()
