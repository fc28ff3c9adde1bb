"""Makes the bitmap files from the fonts that README.md names. The box never runs this."""

import sys
import unicodedata
from pathlib import Path

from PIL import BdfFontFile, Image, ImageDraw, ImageFont

from tensionclock.panel.screen.square_letters import record_bytes

BLOCKS = (
    (0x20, 0x7E),  # ASCII
    (0xA1, 0x17F),  # Latin-1 and Latin Extended-A
    (0x1A0, 0x1B0),  # Vietnamese horns
    (0x218, 0x21B),  # Romanian
    (0x384, 0x3CE),  # Greek
    (0x400, 0x45F),  # Cyrillic
    (0x490, 0x4E9),  # Cyrillic beyond Russian
    (0x1E80, 0x1EF9),  # Welsh and Vietnamese
    (0x2010, 0x2026),  # punctuation
    (0x20AC, 0x20AC),  # euro
    (0x2190, 0x2193),  # arrows
)
FONTS = {
    "small": ("5x8.pcf.gz", 8),
    "body": ("6x10.pcf.gz", 10),
    "bold": ("6x13B.pcf.gz", 13),
    **{f"title{size}": ("Vollkorn_700Bold.ttf", size) for size in (32, 27, 23, 19, 16)},
}
ORIGIN = 48
SQUARE_SIDES = (7, 9, 14)
SQUARE_BLOCKS = (
    (0x3001, 0x30FF),  # punctuation and kana
    (0x3131, 0x3163),  # Hangul's letters
    (0x4E00, 0x9FFF),  # kanji
    (0xAC00, 0xD7A3),  # Hangul's syllables
)

# Free of their fixed cells, these can be drawn better: advance, left, top, width, height, rows.
_STOPS = {".": "2 0 -1 1 1 80", ":": "2 0 -5 1 4 80000080"}
REDRAWN = {
    "small": {**_STOPS, "M": "6 0 -6 5 6 88d8a8888888", "W": "6 0 -6 5 6 888888a8d888"},
    "body": {**_STOPS, ",": "3 0 -1 2 2 4080", ";": "3 0 -5 2 6 400000004080"},
    "bold": {
        ".": "3 0 -2 2 2 c0c0",
        "m": "9 0 -6 8 6 fedbdbdbdbdb",
        "w": "9 0 -6 8 6 c3dbdbdbff66",
        "M": "9 0 -9 8 9 c3e7ffdbdbc3c3c3c3",
        "W": "9 0 -9 8 9 c3c3c3c3dbdbffe7c3",
    },
}


def glyph(font: ImageFont.FreeTypeFont, letter: str, fixed: bool) -> str:
    # Drawn in grey and then cut, because Pillow's 1-bit letters wander off the baseline.
    grey = Image.new("L", (2 * ORIGIN, 2 * ORIGIN))
    # Vollkorn's default 1 looks like an I.
    lining = None if fixed else ["lnum"]
    ImageDraw.Draw(grey).text((ORIGIN, ORIGIN), letter, 255, font, "ls", features=lining)
    sheet = grey.point(lambda level: 255 * (level >= 112), "1")
    advance = round(font.getlength(letter, features=lining))
    box = sheet.getbbox()
    if box is None:
        return f"{(advance + 1) // 2 if fixed else advance + 2} 0 0 0 0 "
    ink = sheet.crop(box)
    left, top = box[0] - ORIGIN, box[1] - ORIGIN
    if fixed:
        # Spaced by their ink, the letters read better and more fit on a line.
        left, advance = 0, ink.width + 1
    return f"{advance} {left} {top} {ink.width} {ink.height} {ink.tobytes().hex()}"


def bake(source: Path, size: int, redrawn: dict[str, str]) -> str:
    fixed = source.suffix != ".ttf"
    engine = ImageFont.Layout.BASIC if fixed else ImageFont.Layout.RAQM
    font = ImageFont.truetype(source, size, layout_engine=engine)
    missing = glyph(font, "\u4e00", fixed)
    codes = (code for first, last in BLOCKS for code in range(first, last + 1))
    drawn = ((code, redrawn.get(chr(code)) or glyph(font, chr(code), fixed)) for code in codes)
    return "".join(f"\n{code:x} {line}" for code, line in drawn if line != missing) + "\n"


def squares(source: Path, side: int) -> dict[str, bytes]:
    """Each letter as a square of pixels, row after row."""
    found = {}
    with source.open("rb") as file:
        while entry := BdfFontFile.bdf_char(file):
            _, code, ((advance, _), (left, top, *_), _), ink = entry
            wanted = any(first <= code <= last for first, last in SQUARE_BLOCKS)
            if wanted and ink.height and unicodedata.category(chr(code)) != "Mn":
                square = Image.new("1", (side, side))
                left += (side + 1 - advance) // 2
                corner = (min(left, side - ink.width), min(side + top, side - ink.height))
                square.paste(ink, (max(0, corner[0]), max(0, corner[1])))
                pixels = "".join("01"[level > 0] for level in square.convert("L").tobytes())
                found[chr(code)] = int(pixels, 2).to_bytes(record_bytes(side))
    return found


def bake_squares(folder: Path) -> None:
    sizes = {side: squares(folder / f"Galmuri{side}.bdf", side) for side in SQUARE_SIDES}
    letters = sorted(set.intersection(*map(set, sizes.values())))
    Path(__file__).with_name("square.txt").write_text("".join(letters), "utf-8")
    for side, found in sizes.items():
        bits = b"".join(found[letter] for letter in letters)
        Path(__file__).with_name(f"square{side}.bits").write_bytes(bits)


if __name__ == "__main__":
    for name, (file, size) in FONTS.items():
        baked = bake(Path(sys.argv[1], file), size, REDRAWN.get(name, {}))
        Path(__file__).with_name(f"{name}.glyphs").write_text(baked, "ascii", newline="\n")
    bake_squares(Path(sys.argv[1]))
