"""The GM's lamp: one LED on a pin."""

from typing import Any

from tensionclock.drivers.output import Frame, Output


class LampDriver(Output[bool]):
    """Lights the GM's lamp, if the box has one."""

    part = "lamp"
    _led: Any = None

    def present(self, frame: Frame) -> None:
        """The lamp is no part of a frame: a secret must be able to move it and nothing else."""

    def light(self, lit: bool) -> None:
        # Written even if unchanged: a fault is told on the screen, so a miss must meet it too.
        if self._config.lamp.pin is not None:
            self._submit(lit)

    def _open(self) -> None:
        from gpiozero import OutputDevice

        self._led = OutputDevice(self._config.lamp.pin, pin_factory=self._buses.pin_factory())

    def _write(self, job: bool) -> None:
        self._led.value = job

    def _darken(self) -> None:
        self._led.off()

    def _release(self) -> None:
        led, self._led = self._led, None
        if led is not None:
            led.close()

    def _explain(self, error: Exception) -> str:
        return (
            f"The GM's lamp on GPIO {self._config.lamp.pin} cannot be driven ({error}). "
            "Peek instead. Stop whatever holds that pin, or change lamp.pin."
        )
