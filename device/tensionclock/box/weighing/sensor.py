"""The weight sensor in a running box: the pod's readings go in, and `Sensed` goes to the engine."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tensionclock.box.clock import Clock
from tensionclock.box.weighing.calibrating import (
    CalibrationRun,
    save_calibration,
    saved_calibration,
)
from tensionclock.box.weighing.move_tracker import MoveTracker
from tensionclock.box.weighing.switch import DebouncedSwitch
from tensionclock.box.weighing.traces import TraceRecorder
from tensionclock.config import Config
from tensionclock.drivers.buses import Buses
from tensionclock.engine.engine import Engine
from tensionclock.engine.sensed import Calibrate, IgnoreWeight, Link, RecordTrace, Sensed
from tensionclock.engine.views.player import PlayerView
from tensionclock.panel.overflow.menu import is_overflow
from tensionclock.rules.command import Refused
from tensionclock.rules.events import News
from tensionclock.rules.overflow.moves import WeighMove
from tensionclock.sensing.calibration import Calibration
from tensionclock.sensing.cell import REMEDIES
from tensionclock.sensing.lines import SensorReading

if TYPE_CHECKING:
    from tensionclock.box.weighing.stream import WeightStream
    from tensionclock.drivers.pod import PodDriver

log = logging.getLogger(__name__)


class WeightSensor:
    """Runs the pod while Overflow, a calibration, a recording or the plot needs it.

    It only ever suggests a result. Its one command adds a weight to a move already confirmed.
    """

    def __init__(
        self, engine: Engine, config: Config, buses: Buses, clock: Clock, preset: Calibration | None
    ) -> None:
        self._engine, self._config, self._buses = engine, config, buses
        self._loop = asyncio.get_running_loop()
        self.calibration = saved_calibration(engine) or preset
        self.link: Link = "off"
        self.link_message = ""
        """What the driver last said of the link."""
        self.trace_note = ""
        """Why the last recording stopped by itself."""
        self.on_change: Callable[[], None] = lambda: None
        folder = engine.folder / "traces"
        self.traces = TraceRecorder(folder, self._threadsafe(self._trace_failed))
        self._pod: PodDriver | None = None
        self._running = self._closed = self._has_reading = self._lost = False
        self._observers = 0
        self._calibrating = CalibrationRun()
        self._tasks: set[asyncio.Task[None]] = set()
        self._tracker = MoveTracker()
        self._pod_float = DebouncedSwitch(clock, self._publish)
        self._pi_float = DebouncedSwitch(clock, self._publish)
        self._tray = DebouncedSwitch(clock, self._tray_changed)
        engine.handlers[Calibrate] = self._calibrate
        engine.handlers[RecordTrace] = self._record
        engine.handlers[IgnoreWeight] = self._ignore
        engine.subscribe(self._game_changed)
        self._follow_game(())

    @cached_property
    def stream(self) -> "WeightStream":
        from tensionclock.box.weighing.stream import WeightStream

        return WeightStream()

    @contextmanager
    def observed(self) -> Iterator[None]:
        """Keep the pod running for someone who is looking at the plot."""
        self._observers += 1
        try:
            self._update()
            yield
        finally:
            self._observers -= 1
            self._update()

    async def close(self) -> None:
        self._closed = True
        self._release_switches()
        self.traces.stop()
        await asyncio.gather(*self._tasks)
        if self._pod:
            await asyncio.to_thread(self._pod.close)
            await asyncio.to_thread(self.traces.disk.shutdown)

    # The pod driver's callbacks.

    def on_link(self, link: Link, message: str) -> None:
        if not self._running:
            return
        self._lost |= self._has_reading and link != "connected"
        self.link, self.link_message = "off" if self.link == "off" else link, message
        if link != "connected":
            self._lose_readings()
        self._update()

    def on_float(self, up: bool) -> None:
        if self._running:
            self._pi_float.feed(up)

    def on_reading(self, reading: SensorReading) -> None:
        if not self._running:
            return
        self.link, stream = "connected", self.stream
        self._pod_float.feed(reading.float_up)
        # A tray that was wet before we looked is no new overflow.
        (self._tray.feed if self._has_reading else self._tray.force)(reading.tray_wet)
        self._has_reading, self._lost = True, False
        for event in stream.feed(reading, self.calibration):
            if not self._calibrating.active and (late := self._tracker.add(event)):
                self._run_in_background(self._weigh_late(late))
        if stream.grams is not None:
            self.traces.add(reading.seconds, stream.grams)
        if calibration := self._calibrating.feed(reading, stream.cell):
            self.calibration = calibration
            stream.retare()
            # Grams on either side of a calibration do not belong in one file.
            self.traces.stop()
            self._run_in_background(save_calibration(self._engine, calibration))
        self._update()

    async def _weigh_late(self, grams: float) -> None:
        with suppress(Refused):
            await self._engine.submit(WeighMove(grams=grams))

    def _run_in_background(self, work: Coroutine[None, None, None]) -> None:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _tray_changed(self) -> None:
        if self._tray.on and not self._calibrating.active:
            self._tracker.tray_wetted(self.stream)
        self._publish()

    def _lose_readings(self) -> None:
        self._has_reading = False
        self.stream.interrupt()
        self._pod_float.force(False)
        self._tray.force(False)
        self._calibrating.pod_lost()

    def _release_switches(self) -> None:
        for switch in (self._pod_float, self._pi_float, self._tray):
            switch.force(False)

    # Command handlers.

    def _calibrate(self, command: Calibrate) -> None:
        if command.action == "begin":
            self._require_port()
        if self._calibrating.handle(command, self.link == "connected"):
            self._tracker.start_afresh(self.stream)
        self._update()

    def _ignore(self, command: IgnoreWeight) -> None:
        self._tracker.ignore(self.stream)
        self._publish()

    def _record(self, command: RecordTrace) -> None:
        if command.on:
            self._require_port()
            if self._has_reading and not self._calibrated:
                raise Refused("not_calibrated", "A trace is in grams. Calibrate the sensor first.")
            self.trace_note = ""
            self.traces.start()
        else:
            self.traces.stop()
        self._update()

    def _trace_failed(self, message: str) -> None:
        log.warning("%s", message)
        self.trace_note = message
        self.traces.stop()
        self._update()

    def _require_port(self) -> None:
        if self._config.pod.port == "none":
            raise Refused(
                "no_sensor", 'The weight sensor is turned off. Set port = "auto" under [pod].'
            )

    # Following the game.

    def _game_changed(self, view: PlayerView, news: Sequence[News]) -> None:
        if news:
            self._follow_game(news)
        else:
            self._tracker.note_weight(view.overflow_under_way)

    def _follow_game(self, news: Sequence[News]) -> None:
        game = self._engine.player_view.overflow_under_way
        if game or self._tracker.game:
            self._tracker.follow(game, news, self.stream)
        self._update()

    def _update(self) -> None:
        if self._closed:
            return
        playing = is_overflow(self._engine.player_view.mode)
        wanted = playing or self._calibrating.active or self.traces.recording or self._observers > 0
        if wanted and not self._running:
            self.link = "off" if self._config.pod.port == "none" else "searching"
            self._pod = self._pod or self._make_pod()
            self._pod.start()
        elif self._pod and self._running and not wanted:
            self._pod.stop()
            self.link, self.link_message, self._lost = "off", "", False
            self._lose_readings()
            self._release_switches()
            self.stream.retare()
        self._running = wanted
        self._publish()

    def _make_pod(self) -> "PodDriver":
        from tensionclock.drivers.pod import PodDriver

        callbacks = (self._threadsafe(it) for it in (self.on_reading, self.on_link, self.on_float))
        return PodDriver(self._config, self._buses, *callbacks)

    def _threadsafe(self, callback: Callable[..., None]) -> Callable[..., None]:
        def relay(*arguments: Any) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(deliver, *arguments)

        def deliver(*arguments: Any) -> None:
            if not self._closed:
                callback(*arguments)

        return relay

    @property
    def _calibrated(self) -> bool:
        return self.calibration is not None or (self._has_reading and not self.stream.raw)

    def _publish(self) -> None:
        game = self._tracker.game
        fault = self.stream.cell.fault if self._has_reading else None
        self._engine.sense(
            Sensed(
                link=self.link,
                lost=self._lost,
                calibrated=self._calibrated,
                trouble=REMEDIES[fault] if fault else "",
                moving=self._has_reading and not self._calibrating.active and self.stream.moving,
                brimming=self._pod_float.on or self._pi_float.on,
                tray_wet=self._tray.on,
                suggestion=self._tracker.suggester.suggestion(game) if game else None,
                calibrating=self._calibrating.view,
                recording=self.traces.recording,
            )
        )
        self.on_change()
