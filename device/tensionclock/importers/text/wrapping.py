"""Tells a line that a page's edge has broken from one that stands alone, and mends it."""

import re

_ENDS_SENTENCE = re.compile(r"[.!?…。][\"'”’)\]]*$")
_UNFINISHED = re.compile(
    r"(?:[,\u00ad]|[^\W\d][-‐]|\b(?:an?|the|of|to|and|or|in|with|by|for|from|at|that|its|their))$"
)
_COMPOUND = re.compile(
    r"(?:\d|\b(?:half|well|self|ill|non|one|two|three|four|five|six|ten|foot)|\w-\w+)[-‐]$", re.I
)


def ends_sentence(text: str) -> bool:
    return _ENDS_SENTENCE.search(text[-6:]) is not None


def runs_on(above: str, below: str) -> bool:
    """The words themselves show that the lower line goes on with the upper."""
    return bool(_UNFINISHED.search(above[-8:])) or (is_small(below) and not ends_sentence(above))


def is_small(text: str) -> bool:
    """It starts with a small letter, and not with dice."""
    return text[:1].islower() and not re.match(r"d[\d%]", text)


def joined(above: str, below: str) -> str:
    """A hyphen at the line's end is the printer's, unless the word is plainly a compound."""
    if not re.search(r"\w[-‐\u00ad]$", above[-2:]):
        return f"{above} {below}".strip()
    kept = above[-1] != "\u00ad" and (_COMPOUND.search(above[-30:]) or not below[:1].islower())
    return (above if kept else above[:-1]) + below
