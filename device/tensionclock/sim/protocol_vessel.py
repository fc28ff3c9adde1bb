"""pyserial's loopback under a `vessel://` URL, so that the pod can reach the driver's port.

pyserial finds this module by its name.
"""

import itertools
import queue
from contextlib import suppress
from typing import Any

import serial
from serial.urlhandler import protocol_loop

_numbers = itertools.count(1)
_plugged: dict[str, "Loopback"] = {}


class Loopback:
    """A cable for systems with no pseudo-terminals."""

    def __init__(self) -> None:
        if __package__ not in serial.protocol_handler_packages:
            serial.protocol_handler_packages.append(str(__package__))
        self.port = f"vessel://{next(_numbers)}"
        self.reader: Serial | None = None
        _plugged[self.port] = self

    def send(self, line: bytes) -> bool:
        reader = self.reader
        if reader is None or not reader.is_open:
            return False
        with suppress(serial.SerialException, queue.Full):
            if reader.in_waiting + len(line) < reader.buffer_size:
                reader.write(line)
        return True

    def pull(self) -> None:
        del _plugged[self.port]
        if self.reader:
            self.reader.close()


class Serial(protocol_loop.Serial):
    """The port that pyserial opens for a `vessel://` URL."""

    def from_url(self, url: Any) -> None:
        if url not in _plugged:
            raise serial.SerialException(f"{url} is unplugged")
        _plugged[url].reader = self
