"""Bytes to text, for tables, traces and the configuration."""

from typing import NamedTuple

# Latin-1 fits any bytes, so there is always a match.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


class Decoded(NamedTuple):
    """A file's text, with Unix line ends and no byte-order marks."""

    text: str
    guessed: bool
    """The file is not UTF-8, and has no mark that says what it is."""


def decode(data: bytes) -> Decoded:
    from charset_normalizer import from_bytes

    # By default it rejects text with many symbols, and obeys a line such as "# coding: ascii".
    match = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False
    )[0]
    text = str(match).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, guessed=not match.bom and match.encoding not in ("ascii", "utf_8"))
