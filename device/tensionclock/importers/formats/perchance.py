"""Perchance's source: named lists of indented items, which refer to one another."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from math import lcm

from tensionclock.importers.choices import Choices
from tensionclock.importers.drafts import NO_WEIGHT, Draft, check_size, quoted
from tensionclock.importers.pages import Page
from tensionclock.importers.text.links import repeated
from tensionclock.importers.text.marks import Reference, mark, words_of
from tensionclock.importers.text.markup import from_html
from tensionclock.rules.tables import MAX_ROWS
from tensionclock.rules.words import MAX_TEXT

_NAME = r"[^\W\d][\w-]*+|\$\w++"
_SETTING = re.compile(rf"({_NAME}) *+= *+(.*)")
_COMMENT = re.compile(r"(?:^|\s)//")
_SIGNS = re.compile(r"\^[\d.]+$|^//|\[\w[\w.]*+\](?![\](])|\{[^{}|]*+\|", re.M)
_OTHER_LIST = re.compile(r"[-*+•] |\d+(?:[-–]\d+)?[.:)] |.*\t")
_ODDS = re.compile(r"\^ ?(?:(\d{0,6}\.?\d{1,6}(?:/[1-9]\d{0,5})?)|\[[^\[\]]*\])$")
_BRACES = re.compile(r"(?<!\\)\{([^{}]*+)\}")
_BRACKETS = re.compile(r"(?<![\\\[])\[([^\[\]]*+)\]")
_PATH = re.compile(r" *+(?:\w++ *+= *+)?([\w.$-]++)(?:\( *+[\"']?([^()\"']*+))?")
_SHORTHANDS = {"a": "a", "A": "A", "s": "(s)"}
_ABOUT = ("title", "subtitle", "description", "$meta")


@dataclass
class _Node:
    """A line, and those that are indented under it."""

    number: int
    text: str
    indent: int
    children: list["_Node"] = field(default_factory=list)


def read(text: str, suffix: str, choices: Choices) -> list[Page] | None:
    if not re.search(r"\n[ \t]++\S", text) or text.count("\n") > 4 * MAX_ROWS:
        return None
    page = Page.of(text, choices)
    top = _tree(page)
    if not _is_perchance(top, _SIGNS.search(text[:50_000]) is not None):
        return None
    _Generator(page, top).read()
    return [page]


def _tree(page: Page) -> list[_Node]:
    path = [_Node(0, "", -1)]
    for number, line in page.lines.items():
        text = _COMMENT.split(line[: 2 * MAX_TEXT], maxsplit=1)[0].strip()
        if not text:
            page.leave_out([number], "a comment", warn=False)
            continue
        node = _Node(number, text, len(line[: line.index(text[0])].expandtabs(2)))
        while path[-1].indent >= node.indent or len(path) > 8:
            path.pop()
        path[-1].children.append(node)
        path.append(node)
    return path[0].children


def _is_perchance(top: list[_Node], signs: bool) -> bool:
    items = [child for node in top for child in node.children]
    if not items or sum(bool(_OTHER_LIST.match(it.text)) for it in items) * 2 > len(items):
        return False
    lists = all(len(node.children) > 1 for node in top)
    name = r"(?!d\d)[^\W\d][\w -]{0,40}|\$\w+" if signs or lists else _NAME
    fit = [_SETTING.match(it.text) or (it.children and re.fullmatch(name, it.text)) for it in top]
    return sum(map(bool, fit)) >= len(top) * (0.6 if signs else 1)


class _Generator:
    """Makes a table of each list, and of each `{this|that}`."""

    def __init__(self, page: Page, top: list[_Node]) -> None:
        self._page = page
        self._lists = dict(self._named(top, ""))
        self._drafts: dict[str, Draft] = {}
        self._wanted = [name for name, node in self._lists.items() if self._is_table(name, node)]

    def _named(self, nodes: list[_Node], above: str) -> Iterator[tuple[str, _Node]]:
        for node in nodes:
            if setting := _SETTING.fullmatch(node.text):
                self._page.leave_out([node.number], "a setting", warn=False)
                value = _Node(node.number, setting[2], 0)
                yield above + setting[1], _Node(node.number, "", 0, [value])
            elif node.children and "=>" not in node.text:
                name = above + _ODDS.sub("", node.text).strip()
                yield name, node
                yield from self._named(node.children, f"{name}.")

    def _is_table(self, name: str, node: _Node) -> bool:
        """A setting becomes one only if an item refers to it."""
        if name.partition(".")[0] in _ABOUT and len(node.children) == 1:
            self._page.leave_out([node.number, node.children[0].number], "a setting", warn=False)
            return False
        return bool(node.text) or name in ("output", "$output")

    def read(self) -> None:
        for name in self._wanted:  # This grows as references are met.
            if name not in self._drafts:
                node = self._lists[name]
                items = [it for it in node.children if not _SETTING.fullmatch(it.text)]
                self._table(name, name, items, node.number)

    def _table(self, key: str, name: str, items: list[_Node], line: int) -> None:
        draft = self._drafts[key] = Draft(name.lstrip("$"), lines={line}, ids={key})
        check_size(len(self._drafts))
        self._page.drafts += [draft] if items else []
        weights = [self._odds(draft, item) for item in items]
        scale = min(lcm(*(weight.denominator for weight in weights)), 10_000)
        for item, weight in zip(items, weights, strict=True):
            text = _ODDS.sub("", item.text).strip()
            if f"{name}.{text}" in self._lists and item.children:
                text = self._link(f"{name}.{text}")
            else:
                text = self._entry(draft, text, item.number)
            if weight:
                draft.add_weighted(text, [item.number], max(1, round(weight * scale)))
            else:
                self._page.leave_out([item.number], NO_WEIGHT)

    def _odds(self, draft: Draft, item: _Node) -> Fraction:
        odds = _ODDS.search(item.text)
        if odds and not odds[1]:
            draft.notes.append(f"The odds of line {item.number} are code, so it is given 1.")
        top, _, bottom = (odds[1] or "1" if odds else "1").partition("/")
        return Fraction(top) / int(bottom or 1)

    def _link(self, name: str) -> str:
        self._wanted += [name] if name in self._lists else []
        return mark(Reference.ID, name, name)

    def _entry(self, draft: Draft, text: str, line: int) -> str:
        text = _BRACKETS.sub(partial(self._reference, draft), text)
        for _ in range(4):  # Braces nest, and the innermost go first.
            text = _BRACES.sub(partial(self._shorthand, draft, line), text)
        return from_html(re.sub(r"\\([\[\]{}=^|])", r"\1", text.replace("\\s", " ")))

    def _reference(self, draft: Draft, found: re.Match[str]) -> str:
        path = _PATH.match(found[1])
        parts, argument = (path[1].split(".")[:10], path[2] or "") if path else ([], "")
        if parts == ["dice"] and argument:
            return argument
        if parts[:1] == ["this"]:
            parts[:1] = draft.name.split(".")
        for end in range(len(parts), 0, -1):
            if (name := ".".join(parts[:end])) in self._lists:
                many = parts[-1] in ("selectMany", "selectUnique") and argument.isdecimal()
                if parts[end:] not in ([], ["selectOne"], ["evaluateItem"]) and not many:
                    draft.notes.append(f"{quoted(found[0])} is read as a plain draw.")
                return repeated(self._link(name), argument[:2] if many else "")
        draft.notes.append(f"{quoted(found[0])} names no list, so it is kept as text.")
        return found[0]

    def _shorthand(self, draft: Draft, line: int, found: re.Match[str]) -> str:
        inside = found[1]
        if ends := re.fullmatch(r"(\d{1,5})-(\d{1,5})", inside):
            low, high = sorted(map(int, ends.groups()))
            return f"1d{high - low + 1}" + (f"{low - 1:+}" if low != 1 else "")
        if inside.startswith("import:"):
            return mark(Reference.ID, inside[7:], inside[7:])
        if "|" not in inside:
            return _SHORTHANDS.get(inside, found[0])
        if found[0] not in self._drafts:
            options = [_Node(line, option, 0) for option in inside.split("|")]
            words = (_ODDS.sub("", words_of(it.text)).strip() or "nothing" for it in options)
            key = f"{{{len(self._drafts)}}}"
            self._table(found[0], " or ".join(words)[:60], options, line)
            self._drafts[found[0]].ids = {key}
        return mark(Reference.ID, min(self._drafts[found[0]].ids), self._drafts[found[0]].name)
