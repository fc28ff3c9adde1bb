"""Rolled dice: for the whole table, or for the GM's eyes."""

from collections.abc import Sequence

from tensionclock.panel.scenes import FaceEntry, Throw
from tensionclock.panel.screen.canvas import HEIGHT, WIDTH, Canvas
from tensionclock.panel.screen.lettering import BODY, BOLD, tidy
from tensionclock.panel.screen.pace import scrolling
from tensionclock.panel.screen.widgets import Keys, Pages

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
PIP_SIZES = {27: (5, 7), 19: (3, 5), 14: (2, 3)}
"""For each size of die: a pip's size, and the distance between pips."""


def _die(canvas: Canvas, x: int, y: int, size: int, face: int | None) -> None:
    """A 1 is drawn solid, so that it stands out across the table."""
    if face == 1:
        eye = PIP_SIZES[size][0] + 2
        canvas.tile(x, y, size, size, cut=2)
        inset = (size - eye) // 2
        canvas.tile(x + inset, y + inset, eye, eye, lit=False, cut=eye // 3)
    else:
        plain_die(canvas, x, y, size, face)


def plain_die(canvas: Canvas, x: int, y: int, size: int, face: int | None) -> None:
    pip, pitch = PIP_SIZES[size]
    canvas.frame(x, y, size, size, cut=2)
    inset = (size - pip) // 2
    for across, down in PIPS.get(face or 0, ()):
        canvas.tile(x + inset + across * pitch, y + inset + down * pitch, pip, pip, cut=pip // 4)


def _lefts(size: int, count: int) -> list[int]:
    gap = 2 if size * count > 108 else 4
    left = (WIDTH + gap - count * (size + gap)) // 2
    return [left + place * (size + gap) for place in range(count)]


def dice_row(canvas: Canvas, y: int, size: int, faces: Sequence[int | None]) -> None:
    for x, face in zip(_lefts(size, len(faces)), faces, strict=True):
        _die(canvas, x, y, size, face)


class FaceEntryLayout:
    """Draws a `FaceEntry`."""

    TOP, SIZE = 15, 19

    def __init__(self, scene: FaceEntry) -> None:
        self._scene = scene
        self._keys = Keys(scene.keys)
        self.pace = scrolling(0, scene.title)

    def draw(self, canvas: Canvas, step: int) -> None:
        scene = self._scene
        canvas.centred(0, WIDTH, BOLD.ascent - 1, scene.title, BOLD)
        faces = [*scene.entered, scene.face, *[None] * scene.count][: scene.count]
        dice_row(canvas, self.TOP, self.SIZE, faces)
        x = _lefts(self.SIZE, scene.count)[len(scene.entered)]
        if scene.face is None:
            canvas.centred(x, self.SIZE, self.TOP + 14, "?", BOLD)
        canvas.box(x + 2, self.TOP + self.SIZE + 2, self.SIZE - 4, 2)
        self._keys.draw(canvas)


class ThrowLayout:
    """Draws a `Throw`."""

    def __init__(self, scene: Throw) -> None:
        self._faces: Sequence[int | None] = scene.faces or [None] * scene.count
        font = BOLD if BOLD.width(tidy(scene.caption)) <= WIDTH else BODY
        self._caption = Pages(scene.caption, font, (0, 37, WIDTH, HEIGHT - 37), centred=True)
        self.pace = self._caption.pace

    def draw(self, canvas: Canvas, step: int) -> None:
        size = 27 if len(self._faces) <= 4 else 19
        dice_row(canvas, 19 - size // 2, size, self._faces)
        self._caption.draw(canvas, step)
