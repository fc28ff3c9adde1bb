"""Overflow at rest: the bowls from the side, and the player whose turn it is."""

from tensionclock.panel.scenes import Gauges
from tensionclock.panel.screen.canvas import WIDTH, Canvas
from tensionclock.panel.screen.lettering import BODY, BOLD, SMALL, tidy
from tensionclock.panel.screen.pace import scrolling
from tensionclock.panel.screen.widgets import Keys

VESSEL, RIM, FLOOR = 41, 9, 39
LOWEST_WATER = 23
BOAT, BOAT_HEIGHT = 21, 10
LEFT = VESSEL + 3
ROOM = WIDTH - LEFT
STONES = ((8, 0), (12, 0), (4, 0), (10, 3), (6, 3), (14, 3))


def _inset(depth: int, height: int, most: int) -> int:
    """How far a bowl's side has curved in, so far below its rim."""
    return round(most * (depth / height) ** 4)


class GaugesLayout:
    """Draws `Gauges`."""

    def __init__(self, scene: Gauges) -> None:
        self._scene = scene
        self._keys = Keys(scene.keys)
        self.pace = scrolling(0, scene.name)

    def draw(self, canvas: Canvas, step: int) -> None:
        scene = self._scene
        level = round(LOWEST_WATER - (LOWEST_WATER - RIM) * scene.water)
        self._draw_vessel(canvas, level)
        self._draw_boat(canvas, level)
        name = tidy(scene.name)
        font = BOLD if BOLD.width(name) <= ROOM else BODY
        canvas.centred(LEFT, ROOM, 10, font.shorten(name, ROOM), font)
        stones, standing = scene.lines
        canvas.centred(LEFT, ROOM, 21 if standing or scene.banner else 26, stones, BODY)
        canvas.centred(LEFT, ROOM, 30, SMALL.shorten(standing, ROOM), SMALL)
        if scene.banner:
            banner = SMALL.shorten(scene.banner, ROOM - 2)
            canvas.tile(LEFT, 32, ROOM, 9)
            canvas.text(LEFT + (ROOM - SMALL.width(banner)) // 2, 39, banner, SMALL, lit=False)
        self._keys.draw(canvas)

    def _draw_vessel(self, canvas: Canvas, level: int) -> None:
        for y in range(RIM, FLOOR + 1):
            x = _inset(y - RIM, FLOOR - RIM, 9)
            width = VESSEL - 2 * x
            if y in (level, FLOOR):
                canvas.box(x, y, width, 1)
            elif y > level and y % 2:
                canvas.sprite(x, y, ["".join(" #"[(x + i + y) % 4 == 0] for i in range(width))])
            canvas.box(x, y, 2, 1)
            canvas.box(x + width - 2, y, 2, 1)

    def _draw_boat(self, canvas: Canvas, level: int) -> None:
        load, left = self._scene.boat, (VESSEL - BOAT) // 2
        top = FLOOR - BOAT_HEIGHT - 1 if load >= 1 else level - 8 + round(7 * load)
        for depth in range(BOAT_HEIGHT + 1):
            x = _inset(depth, BOAT_HEIGHT, 4)
            canvas.box(left + x, top + depth, BOAT - 2 * x, 1)
            if depth < BOAT_HEIGHT - 1:
                canvas.box(left + x + 1, top + depth, BOAT - 2 * x - 2, 1, lit=False)
        for x, up in STONES[: round(load * len(STONES) + 0.49)]:
            canvas.box(left + x + 1, top + BOAT_HEIGHT - 4 - up, 3, 2)
