"""A press lights the ring from the pins' own thread, before the event loop has heard of it.

While the ring is still, each frame says what the ring would show if a button went down. The pins'
thread hands that to the outputs at the edge. Until the loop has read that edge, the panel's
frames know nothing of the press, so they are shown with the glow in place of their own ring.
"""

import threading
from dataclasses import replace

from tensionclock.drivers.output import Frame
from tensionclock.drivers.parts import Parts


class PressGlow:
    """All of the panel's frames pass through here, so that none overtakes a press's."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._lock = threading.Lock()
        self._armed: Frame | None = None
        self._fired: Frame | None = None
        self._unread = 0

    def edge(self, down: bool) -> None:
        """Runs on the pins' thread. Only the first edge can fire, so a bounce does nothing."""
        with self._lock:
            frame, self._armed = self._armed, None
            self._unread += 1
            if down and frame:
                self._fired = frame
                self._parts.show(frame)

    def edge_read(self) -> None:
        with self._lock:
            self._unread -= 1
            self._fired = None

    def show(self, frame: Frame) -> None:
        with self._lock:
            self._parts.show(replace(frame, ring=self._fired.ring) if self._fired else frame)
            glow = None if self._unread else frame.ring_if_pressed
            self._armed = Frame(glow, frame.picture, frame.device) if glow else None

    def disarm(self) -> None:
        """Until the next `show`."""
        with self._lock:
            self._armed = None
