"""Reduces the links and inline rolls of Foundry, 5etools, wikis and notes to their words.

Every pattern stops at the next opening mark, so that an unclosed one cannot make it slow.
"""

import re

_LINK = re.compile(r"(?:@\w{1,30}|&(?:amp;)?[Rr]eference)\[((?:[^\[\]]|\[[^\[\]]*\])*)\]")
_LABELLED = re.compile(rf"(?:{_LINK.pattern}|\[\[([^\[\]]*(?:\[[^\[\]]*\])?)\]\])\{{([^{{}}]*)\}}")
_ROLL = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\]")
_TOOLS_TAG = re.compile(r"\{@\w+ ([^{}|]*)(?:\|[^{}]*)?\}")
# Unlike Markdown's own, these occur in any format, and their addresses may hold spaces.
_WEB_LINK = re.compile(r"(?:!|(?<!\\))\[([^\[\]]*)\]\((?:[^()\[]|\([^()]*\))*\)")


def without_links(text: str) -> str:
    if "[" not in text and "{" not in text:
        return text
    text = _ROLL.sub(_roll, _LINK.sub(_link, _LABELLED.sub(r"\3", text)))
    return _WEB_LINK.sub(r"\1", _TOOLS_TAG.sub(r"\1", text))


def _link(found: re.Match[str]) -> str:
    """A link without a label: the last part of its address is the best name that there is."""
    address = " ".join(word for word in found[1].split() if "=" not in word)
    return (address or found[1].rpartition("=")[2]).rpartition(".")[2].partition("|")[0]


def _roll(found: re.Match[str]) -> str:
    """An inline roll, or a wiki's link."""
    if not found[1].startswith("/"):
        return found[1].rpartition("|")[2]
    command, _, rest = found[1][1:].partition(" ")
    if command in ("r", "roll", "gmr", "gmroll", "br", "blindroll", "pr", "sr"):
        return rest.partition("#")[0].strip()
    rest = re.sub(r"\b(?:average|format|activity)(?:=\S+)?", "", rest)
    return re.sub(r"\b\w+=", "", re.sub(r"\bdc=", "DC ", rest)).strip()
