"""Points as chips, bars as boxes, and action or fortune dice: each under a lit band."""

from collections.abc import Iterator, Sequence
from math import hypot

from tensionclock.panel.scenes import Boxes, Chips, Pips
from tensionclock.panel.screen.canvas import HEIGHT, WIDTH, Canvas
from tensionclock.panel.screen.dice import plain_die
from tensionclock.panel.screen.lettering import BODY, SMALL, TITLES, tidy
from tensionclock.panel.screen.pace import scrolling
from tensionclock.panel.screen.widgets import Keys

BAND = 11
MAX_CHIPS = 14
MAX_DICE = 14


def _chip(size: int) -> list[str]:
    """A disc with a groove inside its rim."""
    middle, groove = size // 2, size * 0.3

    def dot(x: int, y: int) -> str:
        out = hypot(x - middle, y - middle)
        return "#" if out < size / 2 and abs(out - groove) > 0.55 else " "

    return ["".join(dot(x, y) for x in range(size)) for y in range(size)]


class _Card:
    """The band tells these from the pool's rolls and from Complications, which have none."""

    def __init__(self, title: str, caption: str, labels: Sequence[str] | None = None) -> None:
        self._title, caption = BODY.shorten(tidy(title), WIDTH - 4), tidy(caption)
        self._keys = Keys(labels)
        self._font = BODY if BODY.width(caption) <= WIDTH else SMALL
        lines, rows = self._font.wrap(caption, WIDTH), 1 if labels else 2
        self._lines = [*lines[: rows - 1], " ".join(lines[rows - 1 :])][: len(lines)]
        self._top = BAND + 2
        self._bottom = min(self._keys.top, HEIGHT) - len(self._lines) * self._font.line - 1
        self.pace = scrolling(0, title, caption)

    def _dress(self, canvas: Canvas) -> None:
        font = self._font
        canvas.tile(0, 0, WIDTH, BAND)
        canvas.text((WIDTH - BODY.width(self._title)) // 2, 9, self._title, BODY, lit=False)
        for row, line in enumerate(self._lines):
            baseline = self._bottom + 1 + row * font.line + font.ascent
            canvas.centred(0, WIDTH, baseline, font.shorten(line, WIDTH), font)
        self._keys.draw(canvas)

    def _grid(
        self, count: int, sizes: Sequence[int], left: int = 0
    ) -> Iterator[tuple[int, int, int]]:
        """The corner and size of so many squares, centred and as large as fits."""
        width, height = WIDTH - left, self._bottom - self._top
        for size in sizes:
            gap = 2 if size > 14 or 5 < size < 11 else 1
            pitch = size + gap
            rows = -(-count // ((width + gap) // pitch))
            if rows * pitch - gap <= height:
                break
        across = -(-count // max(rows, 1))
        x = left + (width + gap - across * pitch) // 2
        y = self._top + (height + gap - rows * pitch) // 2
        for place in range(count):
            yield x + place % across * pitch, y + place // across * pitch, size

    def _large(self, canvas: Canvas, text: str, room: int) -> None:
        font = TITLES[2]
        baseline = (self._top + self._bottom + font.reach("")[0]) // 2
        canvas.centred(0, room, baseline, text, font)


class ChipsLayout(_Card):
    """Draws `Chips`."""

    def __init__(self, scene: Chips) -> None:
        super().__init__(scene.title, scene.caption, scene.keys)
        self._count = scene.count

    def draw(self, canvas: Canvas, step: int) -> None:
        self._dress(canvas)
        if not 0 < self._count <= MAX_CHIPS:
            self._large(canvas, str(self._count), WIDTH)
            return
        self._large(canvas, str(self._count), 30)
        for x, y, size in self._grid(self._count, (21, 15, 11, 9), left=32):
            canvas.sprite(x, y, _chip(size))


class BoxesLayout(_Card):
    """Draws `Boxes`."""

    def __init__(self, scene: Boxes) -> None:
        super().__init__(scene.title, scene.caption, scene.keys)
        self._marked, self._count = scene.marked, scene.size or scene.marked

    def draw(self, canvas: Canvas, step: int) -> None:
        self._dress(canvas)
        if not self._count:
            self._large(canvas, "?", WIDTH)
        for place, (x, y, size) in enumerate(self._grid(self._count, (18, 13, 10, 7, 5, 4))):
            canvas.box(x, y, size, size)
            if place >= self._marked:
                canvas.box(x + 1, y + 1, size - 2, size - 2, lit=False)


class PipsLayout(_Card):
    """Draws `Pips`."""

    def __init__(self, scene: Pips) -> None:
        super().__init__(scene.title, scene.caption)
        self._faces = scene.faces

    def draw(self, canvas: Canvas, step: int) -> None:
        self._dress(canvas)
        if len(self._faces) > MAX_DICE:
            self._large(canvas, f"{len(self._faces)} dice", WIDTH)
            return
        places = self._grid(len(self._faces), (27, 19, 14))
        for (x, y, size), face in zip(places, self._faces, strict=True):
            plain_die(canvas, x, y, size, face)
