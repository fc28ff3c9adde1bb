"""Tells plain text from the other files that people try."""

import re

from tensionclock.encoding import decode
from tensionclock.errors import Mistake

_NOT_TEXT = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_REMEDY = "Save the table as CSV (UTF-8), or copy its cells and paste them."


def plain_text(data: bytes, warnings: list[str]) -> str:
    if data.startswith(_NOT_TEXT):
        raise Mistake(f"This is a workbook, document or picture, not plain text. {_REMEDY}")
    text, guessed = decode(data)
    if guessed:
        warnings.append("The file's encoding is a guess. If letters look wrong, save it as UTF-8.")
    text = re.sub(r"\x1b\[[\d;]*m", "", text.rstrip("\x00\x1a"))  # A terminal's colours.
    if re.search("[\x00-\x08]", text):
        raise Mistake(f"This is not a text file. {_REMEDY}")
    return text
