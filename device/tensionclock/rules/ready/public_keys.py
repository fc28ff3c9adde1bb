"""Characters' keys as players get them. A key made from a name must not outlive that name."""

import re
from itertools import count

from tensionclock.rules.ready.state import Ready

_CHANCE_LETTERS = 3
"""A word this short can be inside a key by chance."""


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))


def spells_old_name(key: str, old_name: str, new_name: str) -> bool:
    """Whether the key has a word, or the start of one, that the renaming takes away."""
    return any(
        word.startswith(part) or (len(word) > _CHANCE_LETTERS and word in part)
        for word in _words(old_name) - _words(new_name)
        for part in _words(key)
    )


def public_keys(ready: Ready) -> dict[str, str]:
    """For each shown character's key, that key or a stand-in. Hidden characters move none."""
    shown = {key: it for key, it in ready.characters.items() if it.shown}
    in_use = {key for key, it in shown.items() if not it.key_secret}
    stand_ins = (key for key in map("gm-{}".format, count(1)) if key not in in_use)
    return {key: key if key in in_use else next(stand_ins) for key in shown}
