"""The kinds of text that commands accept, and small helpers for writing it."""

from typing import Annotated

from msgspec import Meta

# Something visible, on one line.
_ONE_LINE = r"^(?=.*[^\s\u200b-\u200f\u2060\ufeff])[^\x00-\x1f\x7f-\x9f\u2028\u2029]*$(?!\n)"

Key = Annotated[str, Meta(max_length=64, pattern=_ONE_LINE, description="A short key of yours")]
Name = Annotated[str, Meta(max_length=80, pattern=_ONE_LINE, description="One line, not blank")]
MAX_TEXT = 4000
Text = Annotated[str, Meta(max_length=MAX_TEXT)]


def counted(count: int, one: str, many: str = "") -> str:
    """`counted(2, "die", "dice")` is "2 dice"."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def dice_words(count: int) -> str:
    return counted(count, "die", "dice")
