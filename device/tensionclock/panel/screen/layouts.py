"""Which layout draws which scene."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Protocol

from tensionclock.panel.scenes import (
    Address,
    Boxes,
    Chips,
    Choice,
    Code,
    FaceEntry,
    Gauges,
    Notice,
    Pips,
    Rest,
    Scene,
    Secret,
    Throw,
)
from tensionclock.panel.screen.canvas import Canvas
from tensionclock.panel.screen.dice import FaceEntryLayout, SecretLayout, ThrowLayout
from tensionclock.panel.screen.gauges import GaugesLayout
from tensionclock.panel.screen.notices import AddressLayout, ChoiceLayout, CodeLayout, NoticeLayout
from tensionclock.panel.screen.pace import Pace
from tensionclock.panel.screen.points import BoxesLayout, ChipsLayout, PipsLayout
from tensionclock.panel.screen.rest import RestLayout


class Layout(Protocol):
    """A scene, measured once and then drawn at any step."""

    pace: Pace

    def draw(self, canvas: Canvas, step: int) -> None: ...


LAYOUTS: dict[type, Callable[[Any], Layout]] = {
    Rest: RestLayout,
    Gauges: GaugesLayout,
    Throw: ThrowLayout,
    Secret: SecretLayout,
    Notice: NoticeLayout,
    Choice: ChoiceLayout,
    FaceEntry: FaceEntryLayout,
    Code: CodeLayout,
    Address: AddressLayout,
    Chips: ChipsLayout,
    Boxes: BoxesLayout,
    Pips: PipsLayout,
}


@lru_cache(maxsize=32)
def layout(scene: Scene) -> Layout:
    return LAYOUTS[type(scene)](scene)
