"""The kinds of text that commands accept, and small helpers for writing it."""

import re
import unicodedata
from typing import Annotated

from msgspec import Meta

# Something visible, on one line.
_ONE_LINE = r"^(?=.*[^\s\u200b-\u200f\u2060\ufeff])[^\x00-\x1f\x7f-\x9f\u2028\u2029]*$(?!\n)"

MAX_KEY = 64
Key = Annotated[
    str, Meta(max_length=MAX_KEY, pattern=_ONE_LINE, description="A short key of yours")
]
MAX_NAME = 80
KnownName = Annotated[
    str, Meta(max_length=MAX_NAME, pattern=_ONE_LINE, description="One line, not blank")
]
"""Picks out something that has its name already. In an old save, that may be invisible."""
VISIBLE = object()
"""Marks text that a request must give visibly. Saves and campaign files are not held to it."""
Name = Annotated[KnownName, VISIBLE]
MAX_TEXT = 4000
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
MAX_HEADLINE = 40
Headline = Annotated[str, Meta(max_length=MAX_HEADLINE)]
OPENING = 26
"""Letters, which is about what the first page of a peek holds."""

# Letters and signs that draw nothing, and codes that are set aside for more.
_FILLERS = re.compile(
    r"[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)
_INKLESS = ("Cc", "Cf", "Me", "Mn", "Zl", "Zp", "Zs")


def is_visible(text: str) -> bool:
    return any(unicodedata.category(it) not in _INKLESS for it in _FILLERS.sub("", text))


def opening_words(text: str) -> str:
    line = " ".join(text.split(maxsplit=OPENING))
    if len(line) <= OPENING:
        return line
    return line[:OPENING].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


def counted(count: int, one: str, many: str = "") -> str:
    """`counted(2, "die", "dice")` is "2 dice"."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def dice_words(count: int) -> str:
    return counted(count, "die", "dice")
