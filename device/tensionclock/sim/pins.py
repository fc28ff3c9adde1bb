"""gpiozero's mock pins, adapted for a long-running program."""

from collections.abc import Callable

from gpiozero.pins.mock import MockPWMPin

STATES_KEPT = 200


class SimPin(MockPWMPin):  # type: ignore[misc]
    """A button on it stays down while the pin is opened or closed, and its history is bounded."""

    grounded = False
    before_output: Callable[[], None] | None = None
    after_output: Callable[[], None] | None = None

    def ground(self, grounded: bool) -> None:
        del self.states[:-STATES_KEPT]
        self.grounded = grounded
        if grounded:
            self.drive_low()
        else:
            self.drive_high()

    def drive_high(self) -> None:
        if not self.grounded:
            super().drive_high()

    def _set_state(self, value: float) -> None:
        """gpiozero documents this method as the one for a subclass to override."""
        del self.states[:-STATES_KEPT]
        if self.before_output is not None:
            self.before_output()
        super()._set_state(value)
        if self.after_output is not None:
            self.after_output()
