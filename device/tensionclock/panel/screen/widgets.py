"""Pieces that several scenes share: pages of text, a scroll bar, the buttons' labels."""

from collections.abc import Sequence

from tensionclock.panel.screen.canvas import HEIGHT, WIDTH, Canvas
from tensionclock.panel.screen.lettering import SMALL, Font, tidy
from tensionclock.panel.screen.pace import Pace, seconds_to_read
from tensionclock.signals import Button

BAR_ROOM = 5


def scroll_bar(canvas: Canvas, right: int, top: int, height: int, at: int, of: int) -> None:
    for y in range(top, top + height, 2):
        canvas.box(right - 2, y, 1, 1)
    thumb = max(4, height // of)
    canvas.box(right - 3, top + (height - thumb) * at // (of - 1), 3, thumb)


class Pages:
    """Text in a box, a page at a time. Text that fits on one page may be centred."""

    def __init__(
        self,
        text: str,
        font: Font,
        box: tuple[int, int, int, int],
        heading: str = "",
        centred: bool = False,
    ) -> None:
        self._font, self._box, self._centred = font, box, centred
        _, _, width, height = box
        rows = max(1, height // font.line)
        could_fit = len(text) <= rows * width // 2
        if not could_fit or len(lines := font.wrap(text, width)) > rows:
            lines = font.wrap(text, width - BAR_ROOM)
        self.pages = [lines[at : at + rows] for at in range(0, len(lines), rows)] or [[]]
        seconds = [seconds_to_read(*page) for page in self.pages]
        self.pace = Pace([seconds_to_read(heading, *self.pages[0]), *seconds[1:]])

    def draw(self, canvas: Canvas, step: int) -> None:
        left, top, width, height = self._box
        font, count = self._font, len(self.pages)
        lines = self.pages[step % count]
        centred = self._centred and count == 1
        if count > 1:
            scroll_bar(canvas, left + width, top, height, step % count, count)
        if centred:
            top += (height - len(lines) * font.line) // 2
        for row, line in enumerate(lines):
            indent = (width - font.width(line)) // 2 if centred else 0
            canvas.text(left + indent, top + row * font.line + font.ascent, line, font)


class Keys:
    """What the buttons do now: each one's name on a lit cap, then its label."""

    ROW = 9
    GAP = 3

    def __init__(self, labels: Sequence[str] | None) -> None:
        named = zip(Button, labels or (), strict=False)
        keys = [(button.name, tidy(label)) for button, label in named if label]
        if len(keys) > 2:
            self._rows = [keys[:2], keys[2:]]
        elif sum(self._width(*key) for key in keys) + self.GAP > WIDTH:
            self._rows = [[key] for key in keys]
        else:
            self._rows = [keys] if keys else []
        self.top = HEIGHT - self.ROW * len(self._rows)

    @staticmethod
    def _width(name: str, label: str) -> int:
        return SMALL.width(name) + 4 + SMALL.width(label)

    def draw(self, canvas: Canvas) -> None:
        for row, keys in enumerate(self._rows):
            y = self.top + row * self.ROW + 1
            name, label = keys[0]
            room = WIDTH
            if len(keys) == 2:
                # The second column starts halfway, unless one label needs the other's spare room.
                left, right = self._width(name, label) + self.GAP, self._width(*keys[1])
                room = min(max(left, WIDTH // 2), max(WIDTH - right, min(left, WIDTH // 2)))
                self._key(canvas, room, y, WIDTH - room, *keys[1])
                room -= self.GAP
            self._key(canvas, 0, y, room, name, label)

    def _key(self, canvas: Canvas, x: int, y: int, room: int, name: str, label: str) -> None:
        cap = SMALL.width(name) + 2
        canvas.box(x, y, cap, 8)
        canvas.text(x + 1, y + 7, name, SMALL, lit=False)
        canvas.text(x + cap + 2, y + 7, SMALL.shorten(label, room - cap - 2), SMALL)
