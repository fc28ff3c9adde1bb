"""Bytes to text, for tables, traces and the configuration."""

import re
from typing import NamedTuple

from tensionclock.errors import UserError

_UTF_8 = ("ascii", "utf_8")
_ENCODINGS = [*_UTF_8, "utf_16", "utf_32", "cp1252", "latin_1"]
"""Latin-1 fits any bytes, so there is always a match."""
_UNMARKED = ["utf_16_le", "utf_16_be"]
"""Any even number of bytes fits these, but a real file has a zero in each line end."""
_LIKELIEST = {"ascii": 0, "utf_8": 0, "cp1252": 1}
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_TERMINAL_COLOUR = r"\x1b\[[\d;]*m"


class Decoded(NamedTuple):
    """A file's text, with Unix line ends and no byte-order marks."""

    text: str
    guessed: bool
    """The file is not UTF-8, and has no mark that says what it is."""


def decode(data: bytes, remedy: str) -> Decoded:
    """`remedy` ends the message for a file that is not text at all."""
    from charset_normalizer import from_bytes

    encodings = _ENCODINGS + _UNMARKED if 0 in data else _ENCODINGS
    # By default it rejects text with many symbols, and obeys a line such as "# coding: ascii".
    matches = from_bytes(
        data, cp_isolation=encodings, threshold=float("inf"), preemptive_behaviour=False
    )
    # It ranks them by how much each looks like prose, which a short table does not.
    match = min(matches, key=lambda it: ("\0" in str(it), _LIKELIEST.get(it.encoding, 2)))
    text = re.sub(_TERMINAL_COLOUR, "", str(match).rstrip("\x00\x1a"))
    if data.startswith(_DOCUMENTS) or re.search("[\x00-\x08]", text):
        raise UserError(f"This is not plain text: it may be a workbook or a document. {remedy}")
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, guessed=not match.bom and match.encoding not in _UTF_8)
