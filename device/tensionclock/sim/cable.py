"""The virtual pod's USB cable: a pseudo-terminal, or pyserial's loopback where there is none."""

import os
from contextlib import suppress

from tensionclock.sim.protocol_vessel import Loopback


class PseudoTerminal:
    """A cable made of a pseudo-terminal. The driver opens its far end, `port`."""

    def __init__(self) -> None:
        import tty

        self._near, far = os.openpty()
        tty.setraw(far)
        self.port = os.ttyname(far)
        os.close(far)
        os.set_blocking(self._near, False)

    def send(self, line: bytes) -> bool:
        """Never blocks. Returns whether anyone has the port open."""
        # With the far end closed, a read fails on Linux and is empty on macOS.
        try:
            with suppress(BlockingIOError):
                if not os.read(self._near, 1024):
                    return False
        except OSError:
            return False
        with suppress(OSError):  # A reader that falls behind loses lines.
            os.write(self._near, line)
        return True

    def pull(self) -> None:
        """Make the reader's port fail, as a pulled plug does."""
        os.close(self._near)


Cable = PseudoTerminal | Loopback


def new_cable() -> Cable:
    if hasattr(os, "openpty"):
        with suppress(OSError):
            return PseudoTerminal()
    return Loopback()
