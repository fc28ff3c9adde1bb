"""Reduces the links and inline rolls of other programs to words, dice and marks.

They turn up in any format, since people copy entries from one program to another. Every pattern
stops at the next opening mark, so that an unclosed one cannot make it slow.
"""

import re
from urllib.parse import unquote

from tensionclock.importers.text.marks import Reference, mark
from tensionclock.importers.text.rolls import dice_in

MAX_REPEATS = 10
_INSIDE = r"((?:[^\[\]]|\[[^\[\]]*\])*+)"
_LABEL = r"(?:\{([^{}]*)\})?"
_FOUNDRY_LINK = re.compile(rf"(@\w{{1,30}}|&(?:amp;)?[Rr]eference)\[{_INSIDE}\]{_LABEL}")
_BRACKETS = re.compile(rf"(!?)\[\[{_INSIDE}\]\]{_LABEL}")
# Foundry shows a short form, so writers add the ending that `_enricher` also gives.
_SAID_AGAIN = re.compile(
    r"(\[\[/(?:save|check|skill|tool|heal(?:ing)?) [^\[\]]*+\]\]) "
    r"(?:saving throw|save|check|(?:temporary )?hit points)\b"
)
_TOOLS_TAG = re.compile(r"\{@(\w++) ?([^{}]*+)\}")
# Some notes repeat the dice after the roller, for readers who lack the plugin.
_ROLLER = re.compile(r"`dice(?:-mod|[-+])?:([^`]*)`(?: \(`[^`]*`\))?")
_ROLLED_ON = re.compile(r"([^\[]*+)(?:\[\[([^\[\]|]*)[^\[\]]*\]\]|\[[^\[\]]*\]\((.*)\))")
# Unlike Markdown's own, these may have spaces in their addresses.
_WEB_LINK = re.compile(r"(?:!|(?<!\\))\[([^\[\]]*)\]\((?:[^()\[]|\([^()]*\))*\)")
_FORMULA = re.compile(r"(?:[-+*/×()\d\s!<>]|d[\d%f]|[kd][hl]|@[\w.]++|\[[^\[\]]*\])++", re.I)
_ROLL20_TABLE = re.compile(r"\s*(\d{0,2})t\[([^\[\]]+)\]\s*")

_ROLL_COMMANDS = ("r", "roll", "gmr", "gmroll", "br", "blindroll", "pr", "publicroll", "sr")
_ENDINGS = {"save": "saving throw", "check": "check", "skill": "check", "tool": "check"}
_CODES = {
    "str": "Strength", "dex": "Dexterity", "con": "Constitution", "int": "Intelligence",
    "wis": "Wisdom", "cha": "Charisma", "acr": "Acrobatics", "ani": "Animal Handling",
    "arc": "Arcana", "ath": "Athletics", "dec": "Deception", "his": "History", "ins": "Insight",
    "itm": "Intimidation", "inv": "Investigation", "med": "Medicine", "nat": "Nature",
    "prc": "Perception", "prf": "Performance", "per": "Persuasion", "rel": "Religion",
    "slt": "Sleight of Hand", "ste": "Stealth", "sur": "Survival",
}  # fmt: skip
_TAG_WORDS = {"dc": "DC {}", "chance": "{} percent", "recharge": "(Recharge {})"}
# Which part of a 5etools tag is shown. In most it is the third, if there is one.
_SHOWN_PART = dict.fromkeys(("filter", "link", "book", "adventure", "area", "5etools"), 0) | {
    "dice": 0, "damage": 0, "d20": 0, "footnote": 0, "chance": 1, "dc": 1, "deity": 3, "card": 3,
    "quickref": 4, "classFeature": 5, "subclassFeature": 7,
}  # fmt: skip


def without_links(text: str) -> str:
    if "`dice" in text:
        text = _ROLLER.sub(_roller, text)
    if "[" in text:
        text = _SAID_AGAIN.sub(r"\1", text)
        text = _BRACKETS.sub(_brackets, _FOUNDRY_LINK.sub(_foundry_link, text))
        text = _WEB_LINK.sub(r"\1", text)
    for _ in range(4):  # Tags nest, and the innermost go first.
        if "{@" in text:
            text = _TOOLS_TAG.sub(_tools_tag, text)
    return text


def repeated(reference: str, times: str) -> str:
    return "; ".join([reference] * min(int(times or 1) or 1, MAX_REPEATS))


def _foundry_link(found: re.Match[str]) -> str:
    """Without a label, the last part of the address is the best name that there is."""
    kind, inside, label = found.groups("")
    address = " ".join(word for word in inside.split() if "=" not in word)
    last = (address or inside.rpartition("=")[2]).rpartition(".")[2].partition("|")[0]
    if kind == "@RollTable" or "RollTable." in address:
        named = label or not re.fullmatch(r"[A-Za-z0-9]{16}", last)
        return mark(Reference.NAME if named else Reference.ID, last, label or last)
    # An older link into a compendium does not say what kind of thing it holds.
    return mark(Reference.PAGE, last, label or last) if kind == "@Compendium" else label or last


def _brackets(found: re.Match[str]) -> str:
    """An inline roll, a wiki's link, or one of ours."""
    embedded, inside, label = found.groups("")
    if table := _ROLL20_TABLE.fullmatch(inside):
        return repeated(mark(Reference.NAME, table[2], table[2]), table[1])
    command, _, rest = inside.partition(" ")
    if re.fullmatch(r"/[A-Za-z]+", command) and command[1:] not in _ROLL_COMMANDS:
        return label or _enricher(command[1:], rest)
    if command[1:] in _ROLL_COMMANDS and command[0] == "/":
        return _inline_roll(rest, label)
    if _FORMULA.fullmatch(inside.partition("#")[0]) and (dice_in(inside) or "@" in inside):
        return _inline_roll(inside, label)
    address, bar, alias = inside.partition("|")
    if not (embedded or bar or re.search(r"\S#|^#|\^|\.md$|\w/.*/", address)):
        return found[0]
    target = _last_part(address)
    return mark(Reference.PAGE, target, alias or target)


def _inline_roll(formula: str, label: str) -> str:
    dice = re.sub(r"\[[^\[\]]*\]", "", formula.partition("#")[0]).strip()
    return label if dice_in(label) else f"{dice} {label}".strip()


def _enricher(command: str, settings: str) -> str:
    """The dnd5e system's `[[/save con 12]]` and the like, much as Foundry words them."""
    settings = re.sub(r"\b(?:average|format|activity|extended|passive)\b(?:=\S+)?", "", settings)
    words = re.sub(r"\b\w+=", "", settings).replace('"', "").split()
    if command in _ENDINGS:
        level = [f"DC {it}" for it in words if it.isdigit()]
        names = [_CODES.get(it, it.capitalize()) for it in words if not it.isdigit()]
        if len(names) == 2 and command != "save":
            names = [f"{names[0]} ({names[1]})"]
        return " ".join(filter(None, [*level, " or ".join(names), _ENDINGS[command]]))
    if command in ("heal", "healing") or "temphp" in words:
        amount = [it for it in words if it not in ("temphp", "temp", "healing")]
        temporary = "temphp" in words or "temp" in words
        return " ".join([*amount, "temporary hit points" if temporary else "hit points"])
    return " ".join(words)


def _last_part(address: str) -> str:
    """The block, the heading or the note that an Obsidian address ends in."""
    return re.split(r"[#^/]", unquote(address).strip("\\<> "))[-1].removesuffix(".md").strip()


def _roller(found: re.Match[str]) -> str:
    """Obsidian's Dice Roller. What follows a bar only changes how it looks."""
    link = _ROLLED_ON.match(found[1])
    if not link or not (link[2] or link[3]):
        dice = found[1].partition("|")[0].strip(" \\")
        return f"`{dice}`" if dice else ""
    target, times = _last_part(link[2] or link[3]), link[1].strip().removesuffix("d")
    reference = mark(Reference.ID, target, target)
    return repeated(reference, times) if re.fullmatch(r"\d?", times) else f"{times} × {reference}"


def _tools_tag(found: re.Match[str]) -> str:
    tag, parts = found[1], found[2].split("|")
    at = _SHOWN_PART.get(tag, 2)
    shown = parts[at] if 0 < at < len(parts) else ""
    if tag == "table":
        # A table within an entry is called "Entry; Caption".
        name = parts[0].rpartition("; ")[2]
        kind = Reference.NAME if shown in ("", name) else Reference.ID
        return mark(kind, name, shown or name)
    if tag == "hit" and parts[0].isdigit():
        return f"+{parts[0]}"
    return shown or _TAG_WORDS.get(tag, "{}").format(parts[0])
