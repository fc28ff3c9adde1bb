"""Draws scenes for the 128x64 screen. Only `paint` loads Pillow."""

from typing import TYPE_CHECKING

from tensionclock.panel.scenes import Picture, Scene
from tensionclock.panel.screen.canvas import Canvas
from tensionclock.panel.screen.layouts import layout

if TYPE_CHECKING:
    from PIL.Image import Image


def paint(picture: Picture) -> "Image":
    """The picture in mode "1". Dimming is left to the display's contrast."""
    canvas = Canvas(picture.shift)
    layout(picture.scene).draw(canvas, picture.step)
    return canvas.image


def step_at(scene: Scene, elapsed: float) -> tuple[int, float | None]:
    """The step to show after so many seconds, and when it next changes (None for never)."""
    return layout(scene).pace.at(elapsed)


def reading_time(scene: Scene) -> float:
    """Seconds to read the scene through once."""
    return layout(scene).pace.once
