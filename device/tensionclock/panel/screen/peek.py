"""A peek: one page to glance at, and the texts behind it."""

from tensionclock.panel.scenes import Secret
from tensionclock.panel.screen.canvas import HEIGHT, WIDTH, Canvas
from tensionclock.panel.screen.dice import dice_row
from tensionclock.panel.screen.lettering import BODY, SMALL
from tensionclock.panel.screen.pace import Pace, scrolling, seconds_to_read
from tensionclock.panel.screen.widgets import Pages

HAND = (28, 11, 68, 38)
"""What a cupped hand covers: left, top, width and height."""
FIRST_PAGE_S = 3.0
"""The same for a hit and a miss."""


class SecretLayout:
    """Draws a `Secret`."""

    def __init__(self, scene: Secret) -> None:
        self._scene = scene
        self._box = HAND if scene.small else (0, 0, WIDTH, HEIGHT)
        self._font = SMALL if scene.small else BODY
        self._cards = [Pages(card, self._font, self._box) for card in scene.cards]
        self._pages = [(card, at) for card in self._cards for at in range(len(card.pages))]
        seconds = [seconds_to_read(*card.pages[at]) for card, at in self._pages]
        self.pace = Pace([FIRST_PAGE_S, *seconds]) if scene.page is None else scrolling(0)

    def last_page_of(self, card: int) -> int:
        return sum(len(it.pages) for it in self._cards[: card + 1])

    def draw(self, canvas: Canvas, step: int) -> None:
        if page := (self._scene.page or step) % (len(self._pages) + 1):
            card, at = self._pages[page - 1]
            card.draw(canvas, at)
        else:
            self._draw_first_page(canvas)

    def _draw_first_page(self, canvas: Canvas) -> None:
        scene, font = self._scene, self._font
        left, top, width, height = self._box
        above = self._draw_faces(canvas)
        lines = [font.shorten(scene.verdict, width), *font.wrap(scene.headline, width)]
        rows = (height - above) // font.line
        if len(lines) > rows:
            lines[rows - 1 :] = [font.shorten(" ".join(lines[rows - 1 :]), width)]
        for row, line in enumerate(lines):
            canvas.centred(left, width, top + above + row * font.line + font.ascent, line, font)

    def _draw_faces(self, canvas: Canvas) -> int:
        """Gives the height that they take."""
        if not (faces := self._scene.faces):
            return 0
        if not self._scene.small:
            dice_row(canvas, 0, 14, faces)
            return 18
        left, top, width, _ = HAND
        left += (width - 10 * len(faces)) // 2
        for place, face in enumerate(faces):
            x = left + 10 * place
            if face == 1:
                canvas.tile(x, top, 9, 10)
            canvas.text(x + 3, top + 8, str(face), SMALL, lit=face != 1)
        return 12
