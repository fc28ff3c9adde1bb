"""The box's hardware, as the rest of the program sees it."""

from collections.abc import Callable
from time import monotonic

from tensionclock.config import Config
from tensionclock.drivers.buses import Buses
from tensionclock.drivers.buttons import ButtonDriver, OnEdge
from tensionclock.drivers.output import Fault
from tensionclock.drivers.ring import RingDriver
from tensionclock.drivers.screen import ScreenDriver
from tensionclock.drivers.sound import SoundDriver
from tensionclock.signals import Button

__all__ = ["Fault", "Parts"]

CLOSING_S = 1.0


class Parts:
    """The ring opens at once, the screen with its first picture, the sound with the buttons."""

    def __init__(self, config: Config, buses: Buses, on_fault: Callable[[Fault], None]) -> None:
        self.ring = RingDriver(config.ring, buses, on_fault)
        self.screen = ScreenDriver(config.screen, buses, on_fault)
        self.sound = SoundDriver(config, buses, on_fault)
        self.config = config
        self._on_fault = on_fault
        self._opened = config.buttons
        self._names = {button: button for button in Button}
        """From the name under which each pin was opened to the one that it has now."""
        self._buttons = ButtonDriver(config.buttons, buses)
        self._buses = buses
        self.ring.start()

    def listen(self, on_edge: OnEdge) -> None:
        """Open the buttons. `on_edge` gets each raw edge on gpiozero's thread: True is down."""
        self._buttons.listen(lambda opened, down: on_edge(self._names[opened], down))
        self.sound.start()

    def is_down(self, button: Button) -> bool:
        opened = next(opened for opened, name in self._names.items() if name is button)
        return self._buttons.is_down(opened)

    def rewire(self, config: Config) -> None:
        """Take up a mend: the same four pins in another order, or a ring or screen set anew."""
        old, self.config = self.config, config
        on_pin = {config.buttons.pin(button): button for button in Button}
        self._names = {opened: on_pin[self._opened.pin(opened)] for opened in Button}
        if config.ring != old.ring:
            self.ring.stop()
            self.ring.join(CLOSING_S)
            self.ring = RingDriver(config.ring, self._buses, self._on_fault)
        if config.screen != old.screen:
            self.screen.stop()
            self.screen.join(CLOSING_S)
            self.screen = ScreenDriver(config.screen, self._buses, self._on_fault)

    @property
    def _outputs(self) -> tuple[RingDriver, ScreenDriver, SoundDriver]:
        return self.ring, self.screen, self.sound

    def flush(self, timeout: float = 2.0) -> None:
        """Wait until every output has written what it was given, or has failed to."""
        deadline = monotonic() + timeout
        for output in self._outputs:
            output.flush(max(deadline - monotonic(), 0))

    def close(self) -> None:
        """Darken and release everything. A part that hangs is left behind."""
        for output in self._outputs:
            output.stop()
        self._buttons.close()
        deadline = monotonic() + CLOSING_S
        for output in self._outputs:
            output.join(max(deadline - monotonic(), 0))
        self._buses.close()
