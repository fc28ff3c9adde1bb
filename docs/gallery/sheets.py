"""Lays the pictures out as captioned sheets, and writes the page that shows them."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps
from PIL.PngImagePlugin import PngInfo

from docs.gallery.camera import FRAMES, Album, Shot, Strip
from tensionclock.config import Config
from tensionclock.signals import SCREEN_SIZE, Segments

PAPER, INK, FAINT, GLOW = (24, 25, 30), (232, 228, 218), (150, 152, 160), (225, 240, 255)
COLUMNS, CELL, MARGIN = 3, (350, 172), 16
ROW = 60
INTRODUCTION = """# Gallery

The screen and the ring, as the simulated box drew them while it was played. Each picture is
decoded from the bytes sent to the parts, with the ring at full brightness; none is a photograph of
real hardware. The [GM's guide](gm-guide.md) explains them, and the
[gesture card](gesture-card.svg) prints on A4 or Letter.

`scripts/gallery` makes this page and the card, so edit [its source](gallery/tour.py) instead.
"""


@cache
def _cells(size: int) -> list[Image.Image]:
    """A mask for each segment, clockwise from the top."""
    masks, big = [], size * 4
    for place in range(6):
        mask, start = Image.new("L", (big, big)), place * 60 - 90
        ImageDraw.Draw(mask).arc((0, 0, big - 1, big - 1), start + 3, start + 57, 255, big // 4)
        # Few shades at the edges keep the files small.
        masks.append(mask.reduce(4).point(lambda level: round(level / 85) * 85))
    return masks


def _ring(page: Image.Image, powers: Segments, at: tuple[int, int], size: int) -> None:
    gamma = Config().ring.gamma  # The bus carries power; a monitor wants it as the eye sees it.
    for mask, power in zip(_cells(size), powers, strict=True):
        page.paste(tuple(round(255 * (level / 255) ** (1 / gamma)) for level in power), at, mask)


def _write(page: Image.Image, text: str, at: tuple[int, int], *, faint: bool = False) -> None:
    font = ImageFont.load_default(13 if faint else 16)
    ImageDraw.Draw(page).text(at, text, FAINT if faint else INK, font)


def _shots(shots: Sequence[Shot]) -> Image.Image:
    rows = -(-len(shots) // COLUMNS)
    page = Image.new("RGB", (COLUMNS * CELL[0] + MARGIN, rows * CELL[1] + MARGIN), PAPER)
    brightest = max(shot.contrast for shot in shots)
    for index, shot in enumerate(shots):
        x, y = MARGIN + index % COLUMNS * CELL[0], MARGIN + index // COLUMNS * CELL[1]
        screen = Image.frombytes("1", SCREEN_SIZE, shot.bits).resize((256, 128)).convert("L")
        glow = tuple(round(level * (0.4 + 0.6 * shot.contrast / brightest)) for level in GLOW)
        page.paste(ImageOps.expand(ImageOps.colorize(screen, "black", glow), 4), (x, y))
        _ring(page, shot.ring, (x + 270, y + 36), 64)
        _write(page, shot.caption, (x + 2, y + 140))
    return page


def _strips(strips: Sequence[Strip]) -> Image.Image:
    page = Image.new("RGB", (250 + FRAMES * ROW, len(strips) * ROW + MARGIN), PAPER)
    for index, strip in enumerate(strips):
        y = 12 + index * ROW
        _write(page, strip.caption, (MARGIN, y + 6))
        _write(page, f"{strip.seconds:.1f} s", (MARGIN, y + 27), faint=True)
        for place, frame in enumerate(strip.frames):
            _ring(page, frame, (244 + place * ROW, y), 48)
    return page


def _name(reel: str) -> str:
    return f"ring-{reel.split()[0].lower()}"


def contents(album: Album) -> dict[str, Sequence[Shot] | Sequence[Strip]]:
    """What goes in each file."""
    shots = {name: sheet.shots for name, sheet in album.sheets.items()}
    return shots | {_name(reel): strips for reel, strips in album.strips.items()}


def digest(pictures: Sequence[Shot] | Sequence[Strip]) -> str:
    """Of what the buses carried, so that a stale sheet shows whichever Pillow drew it."""
    seen = [
        (it.caption, it.bits, it.ring) if isinstance(it, Shot) else (it.caption, it.frames)
        for it in pictures
    ]
    return sha256(repr(seen).encode()).hexdigest()


def markdown(album: Album) -> str:
    parts = [(sheet.title, sheet.words, name) for name, sheet in album.sheets.items()]
    evenly = "Each row runs left to right, in even steps."
    parts += [(f"The ring in motion: {reel}", evenly, _name(reel)) for reel in album.strips]
    text = INTRODUCTION
    for title, words, name in parts:
        captions = "; ".join(it.caption for it in contents(album)[name])
        text += f"\n## {title}\n\n{words}\n\n![{captions}](images/gallery/{name}.png)\n"
    return text


def publish(album: Album, docs: Path) -> None:
    folder = docs / "images" / "gallery"
    for old in folder.glob("*.png"):
        old.unlink()
    pages = {name: _shots(sheet.shots) for name, sheet in album.sheets.items()}
    pages |= {_name(reel): _strips(strips) for reel, strips in album.strips.items()}
    for name, page in pages.items():
        info = PngInfo()
        info.add_text("buses", digest(contents(album)[name]))
        page.save(folder / f"{name}.png", optimize=True, pnginfo=info)
    (docs / "gallery.md").write_text(markdown(album), "utf-8")
