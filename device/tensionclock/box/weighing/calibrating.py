"""The guided calibration of the running scale, and where its result is kept."""

from contextlib import suppress

import msgspec

from tensionclock.engine.engine import Engine
from tensionclock.engine.sensed import Calibrate, Calibrating
from tensionclock.rules.command import Refused
from tensionclock.sensing.calibration import Calibration, Calibrator
from tensionclock.sensing.cell import REMEDIES, CellMonitor
from tensionclock.sensing.lines import Reading

_SETTING = "calibration"
_NO_POD = "No scale is connected. Plug in the pod, and try again."


class CalibrationRun:
    def __init__(self) -> None:
        self._calibrator: Calibrator | None = None

    @property
    def under_way(self) -> bool:
        return self._calibrator is not None and self._calibrator.step != "done"

    @property
    def shown(self) -> Calibrating | None:
        guide = self._calibrator
        return Calibrating(guide.step, guide.text, guide.grams) if guide else None

    def obey(self, command: Calibrate, connected: bool) -> bool:
        """Answers whether a calibration began or ended."""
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
                self.lose_pod()
        return calibrator is not self._calibrator

    def lose_pod(self) -> None:
        if self._calibrator and self._calibrator.weighing:
            self._calibrator.fail(_NO_POD)

    def feed(self, reading: Reading, cell: CellMonitor) -> Calibration | None:
        """Gives the result, with the reading that completes it."""
        calibrator = self._calibrator
        if calibrator is None or not self.under_way:
            return None
        if not reading.raw:
            calibrator.needless()
        elif calibrator.weighing and cell.ailment and cell.dead:
            calibrator.fail(REMEDIES[cell.ailment])
        elif reading.cell == "ok":
            calibrator.feed(reading.seconds, reading.value)
        return calibrator.result


async def save_calibration(engine: Engine, calibration: Calibration) -> None:
    kept = msgspec.to_builtins(calibration)
    await engine.keep(lambda: [engine.saves.settings.put(_SETTING, kept)])


def saved_calibration(engine: Engine) -> Calibration | None:
    with suppress(msgspec.ValidationError):
        saved = msgspec.convert(engine.saves.settings.get(_SETTING), Calibration)
        return saved if saved.counts_per_gram else None
    return None
