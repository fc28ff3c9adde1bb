"""Measuring, shortening and wrapping text in the bundled bitmap fonts."""

import re
import unicodedata
from functools import cached_property
from importlib.resources import files
from typing import NamedTuple

from tensionclock.panel.screen import square_letters

_BREAKS = re.compile(r".+?(?:[/\-–—?&#=]+|(?=[.:]\w)|$)")
_MAX_REMEMBERED = 2000


class Glyph(NamedTuple):
    """One letter's bitmap, and where it stands."""

    advance: int
    left: int
    top: int
    width: int
    height: int
    bits: bytes


def tidy(text: str) -> str:
    """One line, with accents joined to their letters and nothing invisible left."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if line.isprintable() and line.isascii():
        return line
    return "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cf", "Mn", "Me"))


class Font:
    """A bitmap font, whose letters are read as they are needed."""

    def __init__(self, name: str, ascent: int, line: int, square: int, zoom: int = 1) -> None:
        """`square` is the side of its Japanese and Korean letters, which `zoom` multiplies."""
        self._name = name
        self._square, self._zoom = square, zoom
        self.ascent = ascent
        """From the top of a line to its baseline."""
        self.line = line
        self._glyphs: dict[str, Glyph] = {}

    @cached_property
    def _file(self) -> str:
        fonts = files("tensionclock.panel.screen.fonts")
        return fonts.joinpath(f"{self._name}.glyphs").read_text("ascii")

    def glyph(self, letter: str) -> Glyph:
        """A letter that the font lacks loses its accents, or else is drawn as a box."""
        glyph = self._glyphs.get(letter)
        if glyph is None:
            if len(self._glyphs) >= _MAX_REMEMBERED:
                self._glyphs = {}
            glyph = self._glyphs[letter] = self.nearest(letter) or self._box
        return glyph

    def nearest(self, letter: str) -> Glyph | None:
        bare = unicodedata.normalize("NFKD", letter)[0]
        return self._find(letter) or self._find(bare)

    def _find_square(self, letter: str) -> Glyph | None:
        rows = square_letters.rows_of(letter, self._square)
        if rows is None:
            return None
        zoom, side = self._zoom, self._square * self._zoom
        size = (side + 7) // 8
        wide = ("".join(pixel * zoom for pixel in row).ljust(8 * size, "0") for row in rows)
        bits = b"".join(int(row, 2).to_bytes(size) * zoom for row in wide)
        return Glyph(side + zoom, 0, -min(side, self.ascent), side, side, bits)

    def _find(self, letter: str) -> Glyph | None:
        start = self._file.find(f"\n{ord(letter):x} ")
        if start < 0:
            return self._find_square(letter)
        _, *numbers, bits = self._file[start + 1 : self._file.index("\n", start + 1)].split(" ")
        advance, left, top, width, height = map(int, numbers)
        return Glyph(advance, left, top, width, height, bytes.fromhex(bits))

    @cached_property
    def _box(self) -> Glyph:
        height = self.ascent - 1
        width = min(8, height - 2)
        edge, sides = 0xFF00 >> width & 0xFF, 0x80 | 0x100 >> width
        rows = bytes([edge, *[sides] * (height - 2), edge])
        return Glyph(width + 1, 0, -height, width, height, rows)

    def advance(self, text: str) -> int:
        return sum([self.glyph(letter).advance for letter in text])

    def width(self, text: str) -> int:
        """From the left edge of the ink to its right edge."""
        if not text:
            return 0
        last = self.glyph(text[-1])
        return self.advance(text[:-1]) + last.left + last.width - self.glyph(text[0]).left

    def reach(self, text: str) -> tuple[int, int]:
        """How far the ink goes above and below the baseline."""
        glyphs = [self.glyph(letter) for letter in {*text, "H"}]
        return -min(g.top for g in glyphs), max(g.top + g.height for g in glyphs)

    def _fitting(self, text: str, room: int) -> int:
        for count, letter in enumerate(text):
            room -= self.glyph(letter).advance
            if room < -1:
                return count
        return len(text)

    def shorten(self, text: str, room: int) -> str:
        if self.width(text) <= room:
            return text
        return text[: self._fitting(text, room - self.advance("…"))].rstrip() + "…"

    def wrap(self, text: str, room: int) -> list[str]:
        lines: list[str] = []
        for paragraph in text.splitlines():
            line, used = "", 0
            for gap, piece in self._pieces(tidy(paragraph), room):
                needs = self.advance(gap + piece)
                if line and used + needs - 1 <= room:
                    line, used = line + gap + piece, used + needs
                else:
                    lines += [line] if line else []
                    line, used = piece, self.advance(piece)
            lines += [line] if line else []
        return lines

    def _pieces(self, text: str, room: int) -> list[tuple[str, str]]:
        """Words with the gap before each. One too long breaks at punctuation, else anywhere."""
        pieces = []
        for word in text.split():
            if self.advance(word) - 1 <= room:
                pieces.append((" ", word))
                continue
            gap = " "
            for part in _BREAKS.findall(word):
                while part:
                    cut = max(1, self._fitting(part, room))
                    pieces.append((gap, part[:cut]))
                    gap, part = "", part[cut:]
        return pieces


SMALL = Font("small", 7, 8, square=7)
BODY = Font("body", 8, 10, square=9)
BOLD = Font("bold", 11, 13, square=9)
TITLES = tuple(
    Font(f"title{size}", size * 3 // 4, size, square=14, zoom=size // 14)
    for size in (32, 27, 23, 19, 16)
)
"""Largest first."""


def undrawable(text: str) -> tuple[str, ...]:
    """The characters that some font would draw as a box, each once."""
    fonts = (SMALL, BODY, BOLD, *TITLES)
    letters = dict.fromkeys(tidy(text))
    return tuple(it for it in letters if not all(font.nearest(it) for font in fonts))
