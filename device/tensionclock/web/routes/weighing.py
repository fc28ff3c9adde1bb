"""The weight sensor in the console: its live plot, its diagnostic and its recordings."""

import asyncio
from collections.abc import Callable
from math import inf
from typing import TypeVar

import msgspec
from aiohttp import web
from msgspec import Struct

from tensionclock.box.weighing.sensor import WeightSensor
from tensionclock.box.weighing.traces import MAX_BYTES, MAX_TRACES, Trace
from tensionclock.web.errors import HttpError
from tensionclock.web.live import Sockets
from tensionclock.web.routing import SOCKET, Call, Route, download
from tensionclock.web.server import RouteGroup

T = TypeVar("T")


class Mark(Struct, frozen=True):
    """A change of weight that the detector found."""

    kind: str
    start_s: float
    end_s: float
    grams: float


class Diagnostic(Struct, frozen=True):
    """How well the weight sensor is working."""

    why: str
    """What the driver last said of the link."""
    noise_g: float | None
    noise_counts: float | None
    counts_per_gram: float | None
    """Negative for a reversed cell. Null if uncalibrated, or if the sensor reports grams."""
    load_g: float | None
    """The weight in the Vessel, from the calibration's zero."""
    trace_note: str


class Plot(Struct, frozen=True):
    """One message of the live plot."""

    diagnostic: Diagnostic
    since_s: float | None
    """Points before this are to be dropped; all of them, if it is null."""
    points: list[tuple[float, float]]
    """Seconds and grams that this socket has not had yet."""
    marks: list[Mark]


class TraceList(Struct, frozen=True):
    """The recordings, and the limits on them."""

    traces: list[Trace]
    most_traces: int
    most_bytes: int


class WeighingRoutes(RouteGroup):
    """The weight sensor's plot and recordings."""

    def __init__(self, sensor: WeightSensor) -> None:
        self._sensor = sensor
        self._plots = Sockets()
        sensor.on_change = self._plots.wake
        self.sockets = [self._plots]
        self.routes = [
            Route("GET", "/api/gm/scale/live", "gm", self.live, answers=SOCKET),
            Route("GET", "/api/gm/traces", "gm", self.traces, answers=TraceList),
            Route("GET", "/api/gm/traces/{name}", "gm", self.trace, answers=bytes),
            Route("DELETE", "/api/gm/traces/{name}", "gm", self.delete, answers=TraceList),
        ]

    async def live(self, call: Call) -> web.WebSocketResponse:
        """A WebSocket of the weight, its events and its noise. The pod runs while one is open."""
        sent = -inf

        def next_message() -> bytes:
            nonlocal sent
            stream = self._sensor.stream
            points = [point for point in stream.points if point[0] > sent]
            sent = points[-1][0] if points else sent
            since = stream.points[0][0] if stream.points else None
            marks = [
                Mark(it.kind, it.start_s, it.end_s, round(it.grams, 1))
                for it in stream.marks.values()
                if since is not None and it.end_s >= since
            ]
            return msgspec.json.encode(Plot(self._diagnostic(), since, points, marks))

        with self._sensor.observed():
            return await self._plots.serve(call.request, next_message)

    async def traces(self, call: Call) -> TraceList:
        """The recordings of the weight, newest first."""
        traces = await self._on_disk(self._sensor.traces.newest_first)
        return TraceList(traces, MAX_TRACES, MAX_BYTES)

    async def trace(self, call: Call) -> web.Response:
        """One recording, as a `time_s,grams` CSV."""
        name = call.request.match_info["name"]
        body = await self._on_disk(lambda: self._sensor.traces.read(name))
        return download(body, name, "text/csv")

    async def delete(self, call: Call) -> TraceList:
        """Delete a recording for good."""
        await self._on_disk(lambda: self._sensor.traces.delete(call.request.match_info["name"]))
        return await self.traces(call)

    async def _on_disk(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.wrap_future(self._sensor.traces.disk.submit(work))
        except FileNotFoundError as error:
            raise HttpError(404, "no_such_trace", "No trace has that name. List them.") from error

    def _diagnostic(self) -> Diagnostic:
        sensor, stream = self._sensor, self._sensor.stream
        noise, raw = stream.cell.noise, stream.raw
        per_gram = sensor.calibration.counts_per_gram if raw and sensor.calibration else None
        unit = per_gram if raw else 1
        return Diagnostic(
            why=sensor.link_message,
            noise_g=round(noise / abs(unit), 2) if noise is not None and unit else None,
            noise_counts=round(noise) if noise is not None and raw else None,
            counts_per_gram=per_gram,
            load_g=None if stream.load_g is None else round(stream.load_g),
            trace_note=sensor.trace_note,
        )
