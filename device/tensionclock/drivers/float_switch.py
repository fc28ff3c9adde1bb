"""A float switch wired between one of the Pi's pins and ground."""

from contextlib import suppress
from typing import Any

from tensionclock.config import sections
from tensionclock.drivers.buses import Buses


class FloatSwitch:
    """A float switch on the Pi. It is polled, since ripples make many edges of no interest."""

    def __init__(self, config: sections.Pod, buses: Buses) -> None:
        self._config = config
        self._buses = buses
        self._input: Any = None
        self.fault = ""

    def is_up(self) -> bool | None:
        """None if there is no switch, or if `fault` says why it cannot be read."""
        pin = self._config.float_pin
        if pin is None or self.fault:
            return None
        try:
            if self._input is None:
                from gpiozero import InputDevice

                self._input = InputDevice(pin, pull_up=True, pin_factory=self._buses.pin_factory())
            return bool(self._input.is_active) != self._config.float_reversed
        except Exception as error:  # lgpio's errors share no base with gpiozero's.
            self.fault = (
                f"GPIO {pin}, for the float switch, cannot be read ({error}). "
                "Stop the program that holds it, or set pod.float_pin to another pin."
            )
            return None

    def close(self) -> None:
        """Free the pin. The next reading opens it again."""
        opened, self._input, self.fault = self._input, None, ""
        if opened is not None:
            with suppress(Exception):
                opened.close()
