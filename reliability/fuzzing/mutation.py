"""Changes to a good input that keep enough of its shape to get deep into a parser."""

import re
from copy import deepcopy
from random import Random
from typing import Any

NUMBERS = (0, 1, -1, 2, 5, 6, 7, 99, 100, 10**6, 10**14, 2**31, 2**63, -(2**63), 10**30)
WORDS = (
    *map(str, NUMBERS),
    *"\n\r\t ,;|\"'`\\#*_-+=.:/%$&<>[]{}()\0\x1b\x85\xa0\u2028\ufeff²٣①½İß–🎲",
    *("", "00", "1e99", "nan", "inf", "null", "true", "0x3C", "1979-05-27", "9" * 5000, "x" * 300),
    *("d0", "d6", "d%", "d66", "2d10", "4dF", "1d100000", "kh", "Common", "Extreme", "3-1", "1+"),
    *("\\ud800", "\\u0000", "&#0;", "&#xD800;", "<%%55296%%>", "<br>", "[[", "]]", "---", "```"),
)
_TOKEN = re.compile(r"\d+|[^\W\d]+|.", re.S)
_ENCODINGS = (*["utf-8"] * 12, "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")


def text(good: str, rng: Random) -> str:
    for _ in range(rng.choice((1, 1, 2, 3, 6))):
        parts = (good.splitlines(True) if rng.random() < 0.25 else _TOKEN.findall(good)) or [""]
        at = rng.randrange(len(parts))
        numbers = [at for at, part in enumerate(parts) if part.isdigit()]
        match rng.randrange(7):
            case 0:
                del parts[at : at + rng.choice((1, 1, 3, 1000))]
            case 1:
                parts.insert(at, rng.choice(parts))
            case 2:
                parts[at] = (parts[at] * rng.choice((2, 3, 50)))[:10_000]
            case 3:
                parts.insert(at, rng.choice(WORDS))
            case 4 | 5 if numbers:
                number = rng.choice((rng.choice(NUMBERS), rng.randrange(30)))
                parts[rng.choice(numbers)] = str(number)
            case _:
                parts[at] = rng.choice(WORDS)
        good = "".join(parts)
    return good


def saved(written: str, rng: Random) -> bytes:
    """In some encoding, and now and then with a bad byte."""
    data = bytearray(written.encode(rng.choice(_ENCODINGS), "replace"))
    if data and rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def places(node: Any) -> list[tuple[Any, Any]]:
    """Every container in a document, with each of its keys."""
    if not isinstance(node, dict | list):
        return []
    keys = list(node) if isinstance(node, dict) else range(len(node))
    return [place for key in keys for place in ((node, key), *places(node[key]))]


def tree(good: Any, rng: Random) -> Any:
    """A JSON document with a value or two changed, mostly to others of the same type."""
    document = deepcopy(good)
    for _ in range(rng.choice((1, 1, 2))):
        if not (found := places(document)):
            break
        node, key = rng.choice(found)
        old, way = node[key], rng.random()
        if way < 0.15:
            del node[key]
        elif way < 0.3:
            other, at = rng.choice(found)
            node[key] = deepcopy(rng.choice((None, [], {}, 1e300, "", -1, other[at])))
        elif isinstance(old, bool):
            node[key] = not old
        elif isinstance(old, int | float):
            node[key] = rng.choice((old + 1, old - 1, rng.choice(NUMBERS)))
        elif isinstance(old, str):
            node[key] = text(old, rng)
        else:
            node[key] = old * 2 if isinstance(old, list) else None
    return document
