"""The four arcade buttons, through gpiozero."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tensionclock.config import sections
from tensionclock.drivers.buses import Buses
from tensionclock.errors import UserError
from tensionclock.signals import Button

BOUNCE_S = 0.005
"""lgpio delays every edge by this, and drops shorter presses. The panel's lockout does the rest."""

OnEdge = Callable[[Button, bool], None]
log = logging.getLogger(__name__)


class ButtonDriver:
    """Opens the buttons' pins, and reports each edge."""

    def __init__(self, config: sections.Buttons, buses: Buses) -> None:
        self._config = config
        self._buses = buses
        self._inputs: dict[Button, Any] = {}

    def listen(self, on_edge: OnEdge) -> None:
        # gpiozero's Button adds a thread that wakes ten times a second to time holds.
        from gpiozero import DigitalInputDevice

        factory = self._buses.pin_factory()
        for button in Button:
            pin = self._config.pin(button)
            try:
                device = DigitalInputDevice(
                    pin, pull_up=True, bounce_time=BOUNCE_S, pin_factory=factory
                )
            except Exception as error:  # lgpio's errors share no base with gpiozero's.
                self.close()
                raise UserError(
                    f"GPIO {pin}, for the {button.name} button, cannot be opened ({error}). Stop "
                    f"the program or overlay that holds it, or set buttons.{button} to another pin."
                ) from error
            device.when_activated = _edge(on_edge, button, True)
            device.when_deactivated = _edge(on_edge, button, False)
            self._inputs[button] = device

    def is_down(self, button: Button) -> bool:
        device = self._inputs.get(button)
        return device is not None and bool(device.is_active)

    def close(self) -> None:
        while self._inputs:
            with suppress(Exception):
                self._inputs.popitem()[1].close()


def _edge(on_edge: OnEdge, button: Button, down: bool) -> Callable[[], None]:
    def report() -> None:
        try:
            on_edge(button, down)
        except Exception:  # It would end the one thread that serves every button.
            log.exception("An edge of %s was lost", button.name)

    return report
