"""Turns the references between a file's tables into `[[links]]`."""

import re
from functools import partial

from msgspec.structs import replace

from tensionclock.importers.drafts import Draft, quoted
from tensionclock.importers.pages import Page
from tensionclock.importers.text.marks import MARK, Reference, target_of
from tensionclock.rules.keyed import suffixed
from tensionclock.rules.table_links import LINK, link_name
from tensionclock.rules.words import MAX_NAME, MAX_TEXT

_TIMES = {"twice": 2, "two": 2, "2": 2, "thrice": 3, "three": 3, "3": 3}
_HOW_OFTEN = r"(twice|thrice|(?:two|three|2|3)(?= (?:more )?times))(?: more| again)?(?: times)?"
_ROLL = re.compile(
    rf"\b(?:re-?)?roll(?: again| once| (?:an? )?\d?d\d+)?(?: {_HOW_OFTEN})?"
    r"(?P<on> on (?:the )?[\"“']?)?",
    re.I,
)
_AFTERWARDS = re.compile(rf"(?: table)? {_HOW_OFTEN}", re.I)
_THIS_TABLE = re.compile(r"(?:this|same) (?:table|list|chart)", re.I)
_STARTS_CLAUSE = re.compile(r"(?:^|[.!:;,(—–-]|\band|\bthen)\s*$", re.I)
_NOT_A_DRAW = re.compile(
    r"[^.]{0,60}\b(?:(?:high|low)(?:er|est)(?<!or higher)(?<!or lower)|better|worse|best|worst|"
    r"(?:dis)?advantage|damage|attacks?|sav(?:es?|ing)|checks?|initiative)\b",
    re.I,
)
_MOST_ASKED = 4


def link(pages: list[Page]) -> None:
    """The drafts must have their names already."""
    linker = _Linker([draft for page in pages for draft in page.drafts])
    for page in pages:
        for draft in page.drafts:
            if not draft.as_written:
                linker.rewrite(draft, page.wiki)


def _link(name: str) -> str:
    return "[[" + " ".join(re.findall(r"[^\s\[\]]+", name))[:MAX_NAME] + "]]"


class _Linker:
    """The tables of one file, by all that they are called."""

    def __init__(self, drafts: list[Draft]) -> None:
        self._named = {link_name(draft.name): draft for draft in reversed(drafts)}
        self._known = self._named | {link_name(it): draft for draft in drafts for it in draft.ids}
        self._absent: list[str] = []
        self._unlinked: list[str] = []

    def rewrite(self, draft: Draft, wiki: bool) -> None:
        self._absent, self._unlinked = [], []
        for at, row in enumerate(draft.rows):
            text = row.text[: 4 * MAX_TEXT]
            if "[[" in text:
                text = LINK.sub(partial(self._written, wiki), text)
            if "[[" not in text and (asked := self._with_draws(text, draft)) != text:
                said = f"Row {at + 1}, {quoted(text)}, asks for another roll"
                draft.notes.append(f"{said}, so links that make it are added. Check them.")
                text = asked
            draft.rows[at] = replace(row, text=MARK.sub(self._marked, text))
        if self._absent:
            draft.notes.append(
                f"It links to {_some(self._absent)}, which this file lacks. Import that too."
            )
        if self._unlinked:
            draft.notes.append(
                f"This file has no table for {_some(self._unlinked)}, so only the words are kept. "
                "To draw from one of yours, write its name as [[Name]]."
            )

    def _to(self, target: Draft) -> str:
        """A link finds the first table of a name, so a later one needs a name of its own."""
        for name in suffixed(target.name, " ({})", MAX_NAME):
            if self._named.setdefault(link_name(name), target) is target:
                target.name = name
                break
        return _link(target.name)

    def _written(self, wiki: bool, found: re.Match[str]) -> str:
        if link_name(found[1]) in self._named:
            return found[0]
        if target := self._known.get(link_name(found[1])):
            return self._to(target)
        if wiki:
            self._unlinked.append(found[1])
        return found[1].rpartition("/")[2] if wiki else found[0]

    def _link_for(self, found: re.Match[str]) -> str:
        """Empty if the mark can only be words."""
        kind, words = Reference(found[1]), found[3]
        by_name = kind in (Reference.NAME, Reference.RESULT)
        target = self._known.get(link_name(target_of(found)))
        if target := target or (self._named.get(link_name(words)) if by_name else None):
            return self._to(target)
        if kind != Reference.PAGE:
            (self._absent if by_name else self._unlinked).append(words)
        return _link(words) if by_name and link_name(words) else ""

    def _marked(self, found: re.Match[str]) -> str:
        absent = len(self._absent)
        link = self._link_for(found)
        if link and found[1] == Reference.RESULT and len(self._absent) > absent:
            return f"{found[3]}: {link}"
        return link or found[3]

    def _with_draws(self, text: str, draft: Draft) -> str:
        """Adds the links that "Roll twice" and "roll on Undead" ask for, after the words."""
        links: list[str] = []
        for asked in list(_ROLL.finditer(text))[:_MOST_ASKED][::-1]:
            start, times = asked.end(), _TIMES.get((asked[1] or "").casefold(), 0)
            link, end = "", start
            if asked["on"] and (found := MARK.match(text, start)):
                link, end = self._link_for(found), start + len(found[3])
                text = text[:start] + found[3] + text[found.end() :]
            elif asked["on"] and not _THIS_TABLE.match(text, start):
                link, end = self._named_at(text, start)
            elif times and not _NOT_A_DRAW.match(text, start):
                alone = _STARTS_CLAUSE.search(text[max(0, asked.start() - 8) : asked.start()])
                link = self._to(draft) if asked["on"] or alone else ""
            if link and not times and (after := _AFTERWARDS.match(text, end)):
                times = _TIMES.get(after[1].casefold(), 0)
            links[:0] = [link] * (times or 1) if link else []
        if not links:
            return text
        return text + (" " if text.endswith((".", "!", ":")) else ": ") + "; ".join(links)

    def _named_at(self, text: str, start: int) -> tuple[str, int]:
        """A link to the table with the longest name that starts here, and where the name ends."""
        words = text[start : start + MAX_NAME + 1]
        for end in reversed([it.end() for it in re.finditer(r"\w+|\)", words)]):
            name = link_name(words[:end])
            for key in (name, f"the {name}", f"{name} table", name.removeprefix("table ")):
                if key in self._named:
                    return self._to(self._named[key]), start + end
        return "", start


def _some(names: list[str]) -> str:
    unlike = list(dict.fromkeys(names))
    return ", ".join(map(quoted, unlike[:3])) + " and more" * (len(unlike) > 3)
