"""Holds the place of a reference to a table, until every table in the file has been read.

A mark is made of control characters, which no entry may hold, and its target is in hexadecimal, so
that it passes unharmed through the HTML and Markdown parsers.
"""

import re
from enum import StrEnum

MARK = re.compile("\x02([NRIP])((?:[0-9a-f]{2})*)\x03([^\x02-\x04]*)\x04")


class Reference(StrEnum):
    """What a mark stands for, which decides what is left of it if the file lacks its target."""

    NAME = "N"
    """A table, by a name that the library may know: it is still a link."""
    RESULT = "R"
    """The same, as the whole of an entry: its words, and then a link."""
    ID = "I"
    """A table, by an id that means nothing here: its words, and a warning."""
    PAGE = "P"
    """A page of a wiki, which is seldom a table: its words."""


def mark(kind: Reference, target: str, words: str) -> str:
    return f"\x02{kind}{target[:200].encode(errors='replace').hex()}\x03{words_of(words)}\x04"


def target_of(found: re.Match[str]) -> str:
    return bytes.fromhex(found[2]).decode(errors="replace")


def words_of(text: str) -> str:
    return MARK.sub(r"\3", text)
