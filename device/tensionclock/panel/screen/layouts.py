"""Which layout draws which scene."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Protocol

from tensionclock.panel import scenes
from tensionclock.panel.screen.canvas import Canvas
from tensionclock.panel.screen.dice import FaceEntryLayout, ThrowLayout
from tensionclock.panel.screen.gauges import GaugesLayout
from tensionclock.panel.screen.notices import ChoiceLayout, CodeLayout, NoticeLayout
from tensionclock.panel.screen.pace import Pace
from tensionclock.panel.screen.peek import SecretLayout
from tensionclock.panel.screen.points import BoxesLayout, ChipsLayout, PipsLayout
from tensionclock.panel.screen.qr_codes import AddressLayout, JoinCodeLayout
from tensionclock.panel.screen.rest import RestLayout


class Layout(Protocol):
    """A scene, measured once and then drawn at any step."""

    pace: Pace

    def draw(self, canvas: Canvas, step: int) -> None: ...


LAYOUTS: dict[type, Callable[[Any], Layout]] = {
    scenes.Rest: RestLayout,
    scenes.Gauges: GaugesLayout,
    scenes.Throw: ThrowLayout,
    scenes.Secret: SecretLayout,
    scenes.Notice: NoticeLayout,
    scenes.Choice: ChoiceLayout,
    scenes.FaceEntry: FaceEntryLayout,
    scenes.Code: CodeLayout,
    scenes.Address: AddressLayout,
    scenes.JoinCode: JoinCodeLayout,
    scenes.Chips: ChipsLayout,
    scenes.Boxes: BoxesLayout,
    scenes.Pips: PipsLayout,
}


@lru_cache(maxsize=32)
def layout(scene: scenes.Scene) -> Layout:
    return LAYOUTS[type(scene)](scene)
