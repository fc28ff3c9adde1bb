"""The guided calibration of the weight sensor, and where its result is saved."""

from contextlib import suppress

import msgspec

from tensionclock.engine.engine import Engine
from tensionclock.engine.sensed import Calibrate, Calibrating
from tensionclock.rules.command import Refused
from tensionclock.sensing.calibration import Calibration, Calibrator
from tensionclock.sensing.cell import REMEDIES, CellMonitor
from tensionclock.sensing.lines import SensorReading

_SETTING = "calibration"
_NO_POD = "No scale is connected. Plug in the pod, and try again."


class CalibrationRun:
    """Drives a `Calibrator` from `Calibrate` commands and live readings."""

    def __init__(self) -> None:
        self._calibrator: Calibrator | None = None

    @property
    def active(self) -> bool:
        return self._calibrator is not None and self._calibrator.step != "done"

    @property
    def view(self) -> Calibrating | None:
        run = self._calibrator
        return Calibrating(run.step, run.text, run.grams) if run else None

    def handle(self, command: Calibrate, connected: bool) -> bool:
        """Returns whether a calibration began or ended."""
        calibrator = self._calibrator
        if command.action == "begin":
            self._calibrator = Calibrator(command.grams)
        elif command.action == "cancel" or (calibrator and calibrator.step == "done"):
            self._calibrator = None
        elif calibrator is None:
            raise Refused("not_calibrating", "No calibration is under way. Begin one.")
        else:
            calibrator.next()
            if not connected:
                self.pod_lost()
        return calibrator is not self._calibrator

    def pod_lost(self) -> None:
        if self._calibrator and self._calibrator.weighing:
            self._calibrator.fail(_NO_POD)

    def feed(self, reading: SensorReading, cell: CellMonitor) -> Calibration | None:
        """Returns the calibration, on the reading that completes it."""
        calibrator = self._calibrator
        if calibrator is None or not self.active:
            return None
        if not reading.raw:
            calibrator.skip()
        elif calibrator.weighing and cell.fault and cell.dead:
            calibrator.fail(REMEDIES[cell.fault])
        elif reading.cell == "ok":
            calibrator.feed(reading.seconds, reading.value)
        return calibrator.result


async def save_calibration(engine: Engine, calibration: Calibration) -> None:
    kept = msgspec.to_builtins(calibration)
    await engine.commit(lambda: engine.settings.update({_SETTING: kept}))


def saved_calibration(engine: Engine) -> Calibration | None:
    with suppress(msgspec.ValidationError):
        saved = msgspec.convert(engine.settings.get(_SETTING), Calibration)
        return saved if saved.counts_per_gram else None
    return None
