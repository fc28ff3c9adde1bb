"""The sensor pod or a hobby scale on a serial port, and a float switch on the Pi's own pins."""

import errno
import logging
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from enum import Enum
from time import monotonic, sleep
from typing import Any

from tensionclock.config import Config
from tensionclock.drivers.buses import Buses
from tensionclock.drivers.float_switch import FloatSwitch
from tensionclock.engine.sensed import Link
from tensionclock.sensing.lines import LineParser, SensorReading

READ_S = 0.2
RETRY_S = 0.5
SILENCE_S = 5.0
"""Opening its port restarts an Arduino, which then takes a few seconds to tare."""
CLOSING_S = 1.0
STALE_S = 0.2


log = logging.getLogger(__name__)


class PodState(Enum):
    """Where the driver stands, with its message. `{}` is the port."""

    CONNECTED = ""
    LOOKING = "Looking for the pod."
    NO_POD = "No pod is plugged in. Connect it with a USB data cable, or play without a sensor."
    TURNED_OFF = 'The weight sensor is turned off. Set pod.port to "auto" to use one.'
    UNPLUGGED = "The pod was unplugged. Plug it in again; the game goes on without it."
    SILENT = "{} sends nothing. Plug it in again; a new pod needs `tensionclock pod install`."
    GARBLED = (
        "{} sends no weights. Check pod.baud for a scale; run `tensionclock pod install` for a pod."
    )
    UNOPENED = "{} cannot be opened."
    """Given an error, `cannot_open` says more."""


class PodDriver:
    """Reads the serial port between `start` and `stop`, and reconnects by itself.

    Callbacks run on its thread. Each start is followed by `on_link`, and by `on_float` if a
    switch is wired to the Pi.
    """

    def __init__(
        self,
        config: Config,
        buses: Buses,
        on_reading: Callable[[SensorReading], None],
        on_link: Callable[[Link, str], None],
        on_float: Callable[[bool], None],
    ) -> None:
        self._config = config.pod
        self._buses = buses
        self._on_reading, self._on_link, self._on_float = on_reading, on_link, on_float
        self._switch = FloatSwitch(config.pod, buses)
        self._parser = LineParser()
        self._lock = threading.RLock()
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None
        self._wanted = self._closed = False
        self._reported: tuple[object, ...] = ()
        self._float_up: bool | None = None

    def start(self) -> None:
        with self._lock:
            self._wanted = not self._closed
            if self._wanted and self._thread is None:
                self._thread = threading.Thread(target=self._run, name="pod", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        with self._lock:
            self._wanted = False
            self._stopped.set()

    def close(self) -> None:
        with self._lock:
            self._closed, thread = True, self._thread
            self.stop()
        if thread is not None and thread is not threading.current_thread():
            thread.join(CLOSING_S)

    def _run(self) -> None:
        """Only this clears `_stopped`, so that a quick stop and start still begins afresh."""
        idle = self._config.port == "none" and self._config.float_pin is None
        while True:
            with self._lock:
                if not self._wanted:
                    self._thread = None
                    return
                self._stopped.clear()
            self._reported, self._float_up = (), None
            with closing(self._switch):
                while not self._stopped.is_set():
                    self._poll_switch()
                    self._connect()
                    self._stopped.wait(None if idle else RETRY_S)

    def _connect(self) -> None:
        """Open the port, read it for as long as it sends weights, and report why that ended."""
        import serial

        name: str | None = self._config.port
        if name == "none":
            return self._report(PodState.TURNED_OFF)
        try:
            name = self._buses.pod_port() if name == "auto" else name
            if name is None:
                return self._report(PodState.NO_POD)
            port = serial.serial_for_url(name, self._config.baud, timeout=READ_S, exclusive=True)
        except Exception as error:  # termios.error shares no base with pyserial's own.
            return self._report(PodState.UNOPENED, name, error)
        try:
            drop_stale_output(port)
            if not self._reported:
                self._report(PodState.LOOKING)
            ending = self._read(port)
        except Exception:
            log.debug("The pod's port failed", exc_info=True)
            ending = PodState.UNPLUGGED
        self._parser.interrupt()
        with suppress(Exception):
            port.close()
        self._report(ending, name)

    def _read(self, port: Any) -> PodState:
        last_heard, ending = monotonic(), PodState.SILENT
        while not self._stopped.is_set() and monotonic() - last_heard < SILENCE_S:
            # Nothing is ever written: a key would open an OpenScale's menu.
            data = port.read(min(port.in_waiting, 4096) or 1)
            if data.strip():
                ending = PodState.GARBLED
            for reading in self._parser.feed(data, monotonic()):
                last_heard, ending = monotonic(), PodState.SILENT
                self._report(PodState.CONNECTED)
                up = reading.float_up != self._config.float_reversed
                on_pod = self._parser.is_pod and self._config.float_pin is None
                self._notify(self._on_reading, reading._replace(float_up=on_pod and up))
            self._poll_switch()
        return ending

    def _poll_switch(self) -> None:
        up = self._switch.is_up()
        if up is not None and up != self._float_up:
            self._float_up = up
            self._notify(self._on_float, up)

    def _report(
        self, state: PodState, port: str | None = None, error: Exception | None = None
    ) -> None:
        """Call `on_link` if anything has changed. "Unplugged" says more than "no pod", so stays."""
        facts = state, port, getattr(error, "errno", None), bool(self._switch.fault)
        redundant = state is PodState.NO_POD and PodState.UNPLUGGED in self._reported
        if facts != self._reported and not redundant and not self._stopped.is_set():
            self._reported = facts
            message = cannot_open(port, error, "pod.port") if error else state.value.format(port)
            link = "connected" if state is PodState.CONNECTED else "searching"
            self._notify(self._on_link, link, f"{message} {self._switch.fault}".strip())

    def _notify(self, callback: Callable[..., None], *arguments: object) -> None:
        try:
            if self._wanted:
                callback(*arguments)
        except Exception:
            log.exception("A report from the pod was lost")


def drop_stale_output(port: Any) -> None:
    """MicroPython keeps what it wrote while nobody read, and sends it 16 ms after the port opens.

    Those lines have good checksums, and arrive too late for the flush that pyserial makes itself.
    """
    sleep(STALE_S)
    port.reset_input_buffer()


def cannot_open(name: str | None, error: Exception, setting: str) -> str:
    match getattr(error, "errno", None):
        case errno.EACCES:
            return f"{name} may not be opened. Add this user to the dialout group and log in again."
        case errno.EBUSY | errno.EAGAIN:
            return f"{name} is in use. Stop the other program, or box, that reads it."
        case errno.ENOENT:
            return f"There is nothing at {name}. Plug the pod or scale in, or correct {setting}."
    return f"{name} cannot be opened ({error}). Plug it in again, or correct {setting}."
