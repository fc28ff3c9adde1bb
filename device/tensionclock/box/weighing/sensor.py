"""The running scale: the pod's readings go in, and the table is told what they suggest."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tensionclock.box.box import Clock
from tensionclock.box.weighing.calibrating import (
    CalibrationRun,
    save_calibration,
    saved_calibration,
)
from tensionclock.box.weighing.move_tracker import MoveTracker
from tensionclock.box.weighing.switch import SteadySwitch
from tensionclock.box.weighing.traces import Traces
from tensionclock.config import Config
from tensionclock.drivers.buses import Buses
from tensionclock.engine.engine import Engine
from tensionclock.engine.sensed import Calibrate, Link, RecordTrace, Sensed, Suggestion
from tensionclock.rules.command import Refused
from tensionclock.rules.events import News
from tensionclock.rules.overflow.moves import WeighMove
from tensionclock.sensing.calibration import Calibration
from tensionclock.sensing.cell import REMEDIES
from tensionclock.sensing.lines import Reading
from tensionclock.storage.database import Write

if TYPE_CHECKING:
    from tensionclock.box.weighing.readings import Weighing
    from tensionclock.drivers.pod import PodDriver

log = logging.getLogger(__name__)


class WeightSensor:
    """It only ever suggests a result. Its one command adds a weight to a confirmed move."""

    def __init__(
        self, engine: Engine, config: Config, buses: Buses, clock: Clock, preset: Calibration | None
    ) -> None:
        self._engine, self._config, self._buses = engine, config, buses
        self._loop = asyncio.get_running_loop()
        self.calibration = saved_calibration(engine) or preset
        self.link: Link = "off"
        self.why = ""
        """What the driver last said of the link."""
        self.trace_note = ""
        """Why the last recording stopped by itself."""
        self.on_change: Callable[[], None] = lambda: None
        folder = engine.saves.database.path.parent / "traces"
        self.traces = Traces(folder, self._on_loop(self._trace_failed))
        self._pod: PodDriver | None = None
        self._running = self._closed = self._heard = False
        self._watchers = 0
        self._guidance = CalibrationRun()
        self._saving: set[asyncio.Task[None]] = set()
        self._following = MoveTracker()
        self._pod_float = SteadySwitch(clock, self._publish)
        self._own_float = SteadySwitch(clock, self._publish)
        self._tray = SteadySwitch(clock, self._tray_changed)
        engine.errands[Calibrate] = self._calibrate
        engine.errands[RecordTrace] = self._record
        engine.listen(self._table_changed)
        self._follow_game(())

    @cached_property
    def weighing(self) -> "Weighing":
        from tensionclock.box.weighing.readings import Weighing

        return Weighing()

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Keep the pod running for someone who is looking at the plot."""
        self._watchers += 1
        try:
            self._update()
            yield
        finally:
            self._watchers -= 1
            self._update()

    async def close(self) -> None:
        self._closed = True
        self._release_switches()
        self.traces.stop()
        await asyncio.gather(*self._saving)
        if self._pod:
            await asyncio.to_thread(self._close_threads, self._pod)

    def _close_threads(self, pod: "PodDriver") -> None:
        pod.close()
        self.traces.disk.shutdown()

    # What the pod says.

    def linked(self, link: Link, why: str) -> None:
        if not self._running:
            return
        self.link, self.why = "off" if self.link == "off" else link, why
        if link != "connected":
            self._lose_readings()
        self._update()

    def floated(self, up: bool) -> None:
        if self._running:
            self._own_float.feed(up)

    def read(self, reading: Reading) -> None:
        if not self._running:
            return
        self.link, weighing = "connected", self.weighing
        self._pod_float.feed(reading.float_up)
        # A tray that was wet before we looked is no new overflow.
        (self._tray.feed if self._heard else self._tray.force)(reading.tray_wet)
        self._heard = True
        following = self._following
        for event in weighing.feed(reading, self.calibration):
            if not self._guidance.under_way:
                if following.unweighed and following.evidence.is_late(event):
                    self._start(self._weigh_late(round(event.grams, 1)))
                following.evidence.weighed(event)
        if weighing.grams is not None:
            self.traces.add(reading.seconds, weighing.grams)
        if calibration := self._guidance.feed(reading, weighing.cell):
            self.calibration = calibration
            weighing.retare()
            # Grams on either side of a calibration do not belong in one file.
            self.traces.stop()
            self._start(save_calibration(self._engine, calibration))
        self._update()

    async def _weigh_late(self, grams: float) -> None:
        with suppress(Refused):
            await self._engine.submit(WeighMove(grams=grams))

    def _start(self, saving: Coroutine[None, None, None]) -> None:
        task = self._loop.create_task(saving)
        self._saving.add(task)
        task.add_done_callback(self._saving.discard)

    def _tray_changed(self) -> None:
        if self._tray.on and not self._guidance.under_way:
            self._following.tray_wetted()
        self._publish()

    def _lose_readings(self) -> None:
        self._heard = False
        self.weighing.interrupt()
        self._pod_float.force(False)
        self._tray.force(False)
        self._guidance.lose_pod()

    def _release_switches(self) -> None:
        for switch in (self._pod_float, self._own_float, self._tray):
            switch.force(False)

    # Errands.

    def _calibrate(self, command: Calibrate) -> list[Write]:
        if command.action == "begin":
            self._require_port()
        if self._guidance.obey(command, self.link == "connected"):
            self._following.drop_evidence(self.weighing, self._running)
        self._update()
        return []

    def _record(self, command: RecordTrace) -> list[Write]:
        if command.on:
            self._require_port()
            if self._heard and not self._calibrated:
                raise Refused("not_calibrated", "A trace is in grams. Calibrate the scale first.")
            self.trace_note = ""
            self.traces.start()
        else:
            self.traces.stop()
        self._update()
        return []

    def _trace_failed(self, why: str) -> None:
        log.warning("%s", why)
        self.trace_note = why
        self.traces.stop()
        self._update()

    def _require_port(self) -> None:
        if self._config.pod.port == "none":
            raise Refused("no_sensor", 'The scale is turned off. Set port = "auto" under [pod].')

    # What the table does.

    def _table_changed(self, news: Sequence[News]) -> None:
        if news:
            self._follow_game(news)

    def _follow_game(self, news: Sequence[News]) -> None:
        view = self._engine.player_view
        game = view.overflow if view.mode == "overflow" else None
        game = None if game is None or game.ended else game
        if game or self._following.game:
            self._following.follow(game, news, self.weighing, self._running)
        self._update()

    def _update(self) -> None:
        if self._closed:
            return
        playing = self._engine.player_view.mode == "overflow"
        wanted = playing or self._guidance.under_way or self.traces.recording or self._watchers > 0
        if wanted and not self._running:
            self.link = "off" if self._config.pod.port == "none" else "searching"
            self._pod = self._pod or self._make_pod()
            self._pod.start()
        elif self._pod and self._running and not wanted:
            self._pod.stop()
            self.link, self.why = "off", ""
            self._lose_readings()
            self._release_switches()
            self.weighing.retare()
        self._running = wanted
        self._publish()

    def _make_pod(self) -> "PodDriver":
        from tensionclock.drivers.pod import PodDriver

        heard = (self._on_loop(it) for it in (self.read, self.linked, self.floated))
        return PodDriver(self._config, self._buses, *heard)

    def _on_loop(self, callback: Callable[..., None]) -> Callable[..., None]:
        def relay(*arguments: Any) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(deliver, *arguments)

        def deliver(*arguments: Any) -> None:
            if not self._closed:
                callback(*arguments)

        return relay

    @property
    def _calibrated(self) -> bool:
        return self.calibration is not None or (self._heard and not self.weighing.raw)

    def _publish(self) -> None:
        game = self._following.game
        hunch = game and self._following.evidence.hunch(game)
        ailment = self.weighing.cell.ailment if self._heard else None
        self._engine.sense(
            Sensed(
                link=self.link,
                calibrated=self._calibrated,
                trouble=REMEDIES[ailment] if ailment else "",
                moving=self._heard and not self._guidance.under_way and self.weighing.moving,
                brimming=self._pod_float.on or self._own_float.on,
                tray_wet=self._tray.on,
                suggestion=Suggestion(*hunch) if hunch else None,
                calibrating=self._guidance.shown,
                recording=self.traces.recording,
            )
        )
        self.on_change()
