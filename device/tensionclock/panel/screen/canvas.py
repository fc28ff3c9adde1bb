"""Drawing on the screen, inside a margin that leaves room for the shift against burn-in."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tensionclock.panel.screen.lettering import Font, Glyph
from tensionclock.signals import SCREEN_SIZE

MARGIN = 2
WIDTH, HEIGHT = (side - 2 * MARGIN for side in SCREEN_SIZE)


@lru_cache(maxsize=512)
def _mask(glyph: Glyph) -> Any:
    from PIL import Image

    return Image.frombytes("1", (glyph.width, glyph.height), glyph.bits)


class Canvas:
    """A blank picture. Pillow is loaded with the first, on the screen's own thread."""

    def __init__(self, shift: tuple[int, int]) -> None:
        from PIL import Image, ImageDraw

        self.image = Image.new("1", SCREEN_SIZE)
        self._pen = ImageDraw.Draw(self.image)
        self._x, self._y = (MARGIN + max(-MARGIN, min(MARGIN, way)) for way in shift)

    def box(self, x: int, y: int, width: int, height: int, lit: bool = True) -> None:
        x, y = x + self._x, y + self._y
        self.image.paste(255 * lit, (x, y, x + width, y + height))

    def tile(self, x: int, y: int, width: int, height: int, lit: bool = True, cut: int = 1) -> None:
        """A box with its corners cut."""
        for inset in range(cut + 1):
            self.box(x + inset, y + cut - inset, width - 2 * inset, height - 2 * (cut - inset), lit)

    def frame(self, x: int, y: int, width: int, height: int, cut: int = 1) -> None:
        self.tile(x, y, width, height, cut=cut)
        self.tile(x + 1, y + 1, width - 2, height - 2, lit=False, cut=cut - 1)

    def sprite(self, x: int, y: int, rows: Sequence[str], lit: bool = True) -> None:
        for down, row in enumerate(rows, y + self._y):
            dots = [(across, down) for across, dot in enumerate(row, x + self._x) if dot == "#"]
            self._pen.point(dots, 255 * lit)

    def text(self, x: int, baseline: int, text: str, font: Font, lit: bool = True) -> None:
        x += self._x - (font.glyph(text[0]).left if text else 0)
        for letter in text:
            glyph = font.glyph(letter)
            if glyph.width and -glyph.width < x + glyph.left < SCREEN_SIZE[0]:
                corner = (x + glyph.left, self._y + baseline + glyph.top)
                self._pen.bitmap(corner, _mask(glyph), 255 * lit)
            x += glyph.advance

    def centred(self, left: int, room: int, baseline: int, text: str, font: Font) -> None:
        self.text(left + (room - font.width(text)) // 2, baseline, text, font)

    def code(self, modules: Sequence[Sequence[int]], side: int) -> None:
        """A QR code, dark on a lit square at the left. It is not shifted: it needs its border."""
        dot = (side - 6) // len(modules)
        edge = (side - dot * len(modules)) // 2
        self.image.paste(255, (0, 0, side, side))
        for row, line in enumerate(modules):
            for column, dark in enumerate(line):
                if dark:
                    x, y = edge + column * dot, edge + row * dot
                    self.image.paste(0, (x, y, x + dot, y + dot))
