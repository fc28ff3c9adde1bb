"""Japanese and Korean letters. There are 18,000, so each is read from its file when needed."""

from functools import cache
from importlib.resources import files

_FONTS = files("tensionclock.panel.screen.fonts")


@cache
def _letters() -> str:
    """In the order of their bitmaps."""
    return _FONTS.joinpath("square.txt").read_text("utf-8")


def record_bytes(side: int) -> int:
    return (side * side + 7) // 8


def rows_of(letter: str, side: int) -> list[str] | None:
    """A letter's square of pixels, each "0" or "1"."""
    at = _letters().find(letter)
    if at < 0:
        return None
    with _FONTS.joinpath(f"square{side}.bits").open("rb") as file:
        file.seek(at * record_bytes(side))
        pixels = f"{int.from_bytes(file.read(record_bytes(side))):0{side * side}b}"
    return [pixels[start : start + side] for start in range(0, side * side, side)]
