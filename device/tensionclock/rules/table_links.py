"""Links from one random table to another, written as [[Name]]."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice

from msgspec.structs import replace

from tensionclock.rules.keyed import suffixed
from tensionclock.rules.tables import RandomTable
from tensionclock.rules.words import MAX_NAME, MAX_TEXT

LINK = re.compile(r"\[\[(?P<name>[^\[\]\n]{1,100})\]\]")


def _spelled(name: str) -> str:
    return " ".join(name.replace("[", " ").replace("]", " ").split())


def link_name(name: str) -> str:
    """Names that are equal in this form are the same to a link."""
    return _spelled(name).lower()


def keys_by_name(tables: Mapping[str, RandomTable]) -> dict[str, str]:
    """Of two with one name the first counts, so that the second takes over no link."""
    return {link_name(tables[key].name): key for key in reversed(list(tables))}


def links_in(table: RandomTable) -> set[str]:
    return {link_name(name) for row in table.rows for name in LINK.findall(row.text)}


def with_linked(keys: Iterable[str], tables: Mapping[str, RandomTable]) -> list[str]:
    """Those of these keys that `tables` has, and all that they link to, in the tables' order."""
    by_name, waiting, found = keys_by_name(tables), list(keys), set()
    while waiting:
        if (key := waiting.pop()) in tables and key not in found:
            found.add(key)
            waiting += [by_name[name] for name in links_in(tables[key]) & by_name.keys()]
    return [key for key in tables if key in found]


def relinked(table: RandomTable, new_names: Mapping[str, str]) -> RandomTable:
    """`new_names` goes by `link_name`."""

    def link(found: re.Match[str]) -> str:
        name = new_names.get(link_name(found["name"]))
        return found[0] if name is None else f"[[{_spelled(name)}]]"

    if links_in(table).isdisjoint(new_names):
        return table
    rows = (replace(row, text=LINK.sub(link, row.text)[:MAX_TEXT]) for row in table.rows)
    return replace(table, rows=tuple(rows))


def keeping_their_links(
    coming: Mapping[str, RandomTable], here: Mapping[str, RandomTable]
) -> dict[str, RandomTable]:
    """Tables that arrive together go on linking to each other, and not to namesakes here.

    So one that is linked to is renamed, as in "Undead (2)", if a different table has its name.
    """
    targets, present = keys_by_name(coming), keys_by_name(here)
    linked = {name for table in coming.values() for name in links_in(table)} & targets.keys()
    copy = dict.fromkeys(linked, 0)

    def is_taken(table: RandomTable, *, renamed: bool) -> bool:
        name = link_name(table.name)
        return (name in present and here[present[name]] != table) or (renamed and name in targets)

    while True:
        names = {
            name: next(islice(suffixed(coming[targets[name]].name, " ({})", MAX_NAME), at, None))
            for name, at in copy.items()
            if at
        }
        tables = {key: relinked(table, names) for key, table in coming.items()}
        for name, new in names.items():
            tables[targets[name]] = replace(tables[targets[name]], name=new)
        clashes = [
            name for name in linked if is_taken(tables[targets[name]], renamed=name in names)
        ]
        if not clashes:
            return tables
        copy |= {name: copy[name] + 1 for name in clashes}
