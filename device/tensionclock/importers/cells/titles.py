"""Names a table, and finds its dice, from the lines above it and from its header."""

import re
from typing import NamedTuple

from tensionclock.importers.cells.columns import Columns, Line, role
from tensionclock.importers.drafts import Draft
from tensionclock.importers.text.marks import MARK, Reference
from tensionclock.importers.text.rolls import dice_in, name_and_dice
from tensionclock.importers.text.wrapping import ends_sentence, runs_on


class Title(NamedTuple):
    """What the text around a table says of it."""

    name: str = ""
    dice: str = ""
    line: int = 0
    whole: str = ""
    """As it was written, which is how a link in the file would name it."""
    likely: str = ""
    """Dice that were named nearby."""

    def draft(self) -> Draft:
        ids = {self.whole} - {""}
        return Draft(self.name, self.dice, lines={self.line} - {0}, ids=ids, likely=self.likely)


def title_of(text: str, line: int, likely: str = "") -> Title:
    # A heading may hold the button that rolls on its own table.
    text = MARK.sub(lambda it: "" if it[1] == Reference.ID else it[3], text).lstrip("# ").strip()
    return Title(*name_and_dice(text), line, text, likely)


def could_be_title(text: str) -> bool:
    sentence = ends_sentence(text) and not text.endswith(("...", "…", "?", "!"))
    return len(text) <= 100 and len(text.split()) <= 12 and not sentence and not text.endswith(",")


def could_be_dice_header(text: str) -> bool:
    return bool(dice_in(text)) and could_be_title(text)


def best_title(lines: list[Line]) -> Title:
    """Among lines of prose: one that names dice, or else the nearest that opens a paragraph."""
    texts = {line.number: line.filled[0] for line in lines if len(line.filled) == 1}
    fit = [
        number
        for number, text in texts.items()
        if could_be_title(text)
        and not (len(text) > 30 and runs_on(text, texts.get(number + 1, "")))
        and not (number - 1 in texts and runs_on(texts[number - 1], text))
    ]
    best = [it for it in fit if name_and_dice(texts[it])[0] not in ("", texts[it].strip(" :"))][-1:]
    best = best or [it for it in fit if it - 1 not in fit][-1:]
    likely = next(filter(None, map(dice_in, reversed(texts.values()))), "")
    return title_of(texts[best[0]], best[0], likely) if best else Title(likely=likely)


def title_under(outer: Title, lines: list[Line], only: bool) -> Title:
    """A heading names the `only` table under it. Several are named by the lines above each."""
    own = best_title(lines)
    title = outer if outer.name and (only or not own.name) else own
    dice = title.dice or (outer.dice if only else "")
    return title._replace(dice=dice, likely=own.likely or outer.dice or outer.likely)


def headed(title: Title, header: Line, layout: Columns) -> Draft:
    """The header's dice outrank the title's, but its words seldom do."""
    alone = len(header.filled) == 1 and header.heads
    heading = header.filled[0] if alone else header.at(layout.key)
    own = _name_beside_dice(heading) if layout.named_by is None else ""
    # "d4 Relic" under "Odd Relics" heads a column, but under a book's name it is a title.
    apart = header.number != title.line + 1 and own.casefold() not in title.name.casefold()
    if own and (not title.name or (alone and apart)):
        title = Title(own, title.dice, header.number, heading, title.likely)
    draft = title.draft()
    draft.formula = dice_in(heading) or draft.formula
    if heading.endswith("(severity)"):
        draft.tiers = "severity"
    if layout.named_by is not None:
        column, dice = name_and_dice(header.at(layout.named_by))
        column = column or header.at(layout.named_by) or f"Column {layout.named_by + 1}"
        draft.name = f"{draft.name}: {column}" if draft.name else column
        draft.formula, draft.ids = dice or draft.formula, {column}
        if layout.kind == "plain" and not dice:
            draft.formula = ""
    draft.name = draft.name or heading_of(header, layout)
    return draft


def heading_of(header: Line, layout: Columns) -> str:
    """That of a table's one column of text, unless it only says "Result" or the like."""
    heading = header.at(layout.texts[0]) if len(layout.texts) == 1 else ""
    return "" if role(heading) == "text" else heading


def _name_beside_dice(heading: str) -> str:
    """As in "d6 Omens", or "Sewer Mishaps d6 Mishap", where a title has run into the header."""
    name, dice = name_and_dice(heading)
    before, _, after = heading.partition(f" {dice} ")
    if dice and after and len(after.split()) <= 2 and before.lower() not in ("the", "a", "roll"):
        name = before
    return name if dice and not role(name) and re.sub(r"\([^()]*\)|\W", "", name) else ""
