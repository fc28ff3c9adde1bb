"""What Overflow's sensors say just now. None of it is secret, and none of it is saved."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tensionclock.rules.command import Command
from tensionclock.sensing.calibration import CalibrationStep
from tensionclock.sensing.events import Suggestion

Link = Literal["off", "searching", "connected"]


class Calibrating(Struct, frozen=True):
    """Where a calibration of the weight sensor stands."""

    step: CalibrationStep
    text: str
    """What to do now, or what went wrong."""
    grams: float


class Sensed(Struct, frozen=True):
    """What the weight sensor and the switches say just now."""

    link: Link = "off"
    calibrated: bool = False
    trouble: str = ""
    """A saturated, reversed or disconnected cell, with its remedy."""
    moving: bool = False
    """The weight has begun to change, and has not settled."""
    brimming: bool = False
    tray_wet: bool = False
    suggestion: Suggestion | None = None
    calibrating: Calibrating | None = None
    recording: bool = False
    lost: bool = False
    """The sensor was giving weights, and has gone."""


class Calibrate(Command, frozen=True, tag="calibrate"):
    """Step through calibration: `begin` with the grams of water to be poured, then `next`."""

    action: Literal["begin", "next", "cancel"]
    grams: Annotated[float, Meta(ge=50, le=10_000)] = 500


class IgnoreWeight(Command, frozen=True, tag="ignore_weight"):
    """What the sensor suggests was no move. The next weight that waits is offered."""


class RecordTrace(Command, frozen=True, tag="record_trace"):
    """Start or stop recording the weight to a file."""

    on: bool
