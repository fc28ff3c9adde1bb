"""The sensor pod or a hobby scale on a serial port, and a float switch on the Pi's own pins."""

import errno
import logging
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from time import monotonic
from typing import Any, Literal

from tensionclock.config import Config
from tensionclock.drivers.buses import Buses
from tensionclock.drivers.float_switch import FloatSwitch
from tensionclock.sensing.lines import Lines, Reading

Link = Literal["searching", "connected"]

READ_S = 0.2
RETRY_S = 0.5
SILENCE_S = 5.0
"""Opening its port restarts an Arduino, which then takes a few seconds to tare."""
CLOSING_S = 1.0

LOOKING = "Looking for the pod."
NO_POD = "No pod is plugged in. Connect it with a USB data cable, or play without a sensor."
TURNED_OFF = 'The scale is turned off. Set pod.port to "auto" to use one.'
UNPLUGGED = "The pod was unplugged. Plug it in again; the game goes on without it."
SILENT = "{} sends nothing. Plug it in again; a new pod needs `tensionclock pod install`."
GARBLED = (
    "{} sends no weights. Check pod.baud for a scale; run `tensionclock pod install` for a pod."
)

log = logging.getLogger(__name__)


class PodDriver:
    """Listens between `start` and `stop`, and reconnects by itself. Callbacks run on its thread.

    Each start is answered by `on_link`, and by `on_float` if a switch is wired to the Pi.
    """

    def __init__(
        self,
        config: Config,
        buses: Buses,
        on_reading: Callable[[Reading], None],
        on_link: Callable[[Link, str], None],
        on_float: Callable[[bool], None],
    ) -> None:
        self._config = config.pod
        self._buses = buses
        self._on_reading, self._on_link, self._on_float = on_reading, on_link, on_float
        self._switch = FloatSwitch(config.pod, buses)
        self._lines = Lines()
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._wanted = self._closed = False
        self._starts = 0
        self._link: tuple[Link, str] | None = None
        self._up: bool | None = None

    def start(self) -> None:
        with self._changed:
            if self._wanted or self._closed:
                return
            self._wanted = True
            self._starts += 1
            self._changed.notify_all()
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="pod", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        with self._changed:
            self._wanted = False
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed, thread = True, self._thread
            self.stop()
        if thread is not None and thread is not threading.current_thread():
            thread.join(CLOSING_S)

    def _run(self) -> None:
        while True:
            with self._changed:
                if not self._wanted:
                    self._thread = None
                    return
                start = self._starts
            self._link = self._up = None
            with closing(self._switch):
                self._serve(start)

    def _serve(self, start: int) -> None:
        def over() -> bool:
            return not self._wanted or self._starts != start

        while not over():
            self._feel_switch()
            why = self._connect(over)
            # "Unplugged" says more than "none found", so it stands.
            if not over() and (why, self._link) != (NO_POD, ("searching", UNPLUGGED)):
                self._report("searching", why)
            nothing_to_watch = why == TURNED_OFF and self._config.float_pin is None
            with self._changed:
                self._changed.wait_for(over, None if nothing_to_watch else RETRY_S)

    def _connect(self, over: Callable[[], bool]) -> str:
        """Listen for as long as there is something to hear, and say why that ended."""
        import serial

        name: str | None = self._config.port
        if name == "none":
            return TURNED_OFF
        try:
            name = self._buses.pod_port() if name == "auto" else name
            if name is None:
                return NO_POD
            port = serial.serial_for_url(name, self._config.baud, timeout=READ_S, exclusive=True)
        except Exception as error:  # termios.error shares no base with pyserial's own.
            return cannot_open(name, error, "pod.port")
        try:
            if self._link is None:
                self._report("searching", LOOKING)
            return self._listen(port, over).format(name)
        except Exception:
            log.debug("The pod's port failed", exc_info=True)
            return UNPLUGGED
        finally:
            self._lines.interrupt()
            with suppress(Exception):
                port.close()

    def _listen(self, port: Any, over: Callable[[], bool]) -> str:
        heard, why = monotonic(), SILENT
        while not over() and monotonic() - heard < SILENCE_S:
            # Nothing is ever written: a key would open an OpenScale's menu.
            data = port.read(min(port.in_waiting, 4096) or 1)
            if data.strip():
                why = GARBLED
            for reading in self._lines.feed(data, monotonic()):
                heard, why = monotonic(), SILENT
                self._report("connected", "")
                up = reading.float_up != self._config.float_reversed
                own = self._lines.is_pod and self._config.float_pin is None
                self._tell(self._on_reading, reading._replace(float_up=own and up))
            self._feel_switch()
        return why

    def _feel_switch(self) -> None:
        up = self._switch.is_up()
        if up is not None and up != self._up:
            self._up = up
            self._tell(self._on_float, up)

    def _report(self, link: Link, why: str) -> None:
        why = f"{why} {self._switch.fault}".strip()
        if (link, why) != self._link:
            self._link = link, why
            self._tell(self._on_link, link, why)

    def _tell(self, callback: Callable[..., None], *news: object) -> None:
        try:
            if self._wanted:
                callback(*news)
        except Exception:
            log.exception("News from the pod was lost")


def cannot_open(name: str | None, error: Exception, setting: str) -> str:
    match getattr(error, "errno", None):
        case errno.EACCES:
            return f"{name} may not be opened. Add this user to the dialout group and log in again."
        case errno.EBUSY | errno.EAGAIN:
            return f"{name} is in use. Stop the other program, or box, that reads it."
        case errno.ENOENT:
            return f"There is nothing at {name}. Plug the pod or scale in, or correct {setting}."
    return f"{name} cannot be opened ({error}). Plug it in again, or correct {setting}."
