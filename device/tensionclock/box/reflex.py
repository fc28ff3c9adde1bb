"""A press lights the ring from the pins' own thread, before the event loop has heard of it."""

import threading

from tensionclock.drivers.parts import Parts
from tensionclock.signals import Segments


class Reflex:
    """All of the panel's frames pass through here, so that none overtakes a press's."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._lock = threading.Lock()
        self._if_pressed: tuple[Segments, int] | None = None
        self._unread = 0
        self._ahead = False

    def edge(self, down: bool) -> None:
        """Runs on the pins' thread. Only the first edge can fire, so a bounce does nothing."""
        with self._lock:
            frame, self._if_pressed = self._if_pressed, None
            self._unread += 1
            if down and frame:
                self._ahead = True
                self._parts.ring.show(*frame)

    def edge_read(self) -> None:
        with self._lock:
            self._unread -= 1
            self._ahead = False

    def show(self, frame: Segments, if_pressed: Segments | None, brightness: int) -> None:
        ring = self._parts.ring
        if if_pressed:
            ring.expect(if_pressed, brightness)
        with self._lock:
            if not self._ahead:
                ring.show(frame, brightness)
            self._if_pressed = (if_pressed, brightness) if if_pressed and not self._unread else None

    def disarm(self) -> None:
        """Until the next `show`."""
        with self._lock:
            self._if_pressed = None
