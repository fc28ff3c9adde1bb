"""The random tables on this box: those that ship with it, and the GM's own."""

import hashlib
import secrets
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from importlib import resources

import msgspec
from msgspec import Struct, structs

from tensionclock.errors import UserError
from tensionclock.rules import entries, formula, tables
from tensionclock.rules.command import Refused
from tensionclock.rules.dice import Draw
from tensionclock.rules.keyed import find
from tensionclock.rules.table_links import keys_by_name, link_name, links_in, relinked
from tensionclock.rules.tables import RandomTable
from tensionclock.storage import journal
from tensionclock.storage.database import Damage
from tensionclock.storage.journal import Contents
from tensionclock.storage.key_value import KeyValueStore

PIECE = 64 * 1024
"""Bytes to a commit, which is the most that a button can find itself behind."""
PIECES = "table_piece"

MAX_TABLES = 500
MAX_ROWS = 30_000
MAX_CHARACTERS = 10_000_000
"""All tables stay in memory, so that a hit never waits for the disk."""
MAX_LINKED_FROM = 4


class Listing(Struct, frozen=True, omit_defaults=True):
    """A random table, without its rows."""

    table: str
    name: str
    formula: str
    kind: str
    rows: int
    built_in: bool
    version: str
    """Changes whenever the table does."""
    linked_from: tuple[str, ...] = ()
    """The keys of the first four other tables that link to it."""


@cache
def built_in() -> dict[str, RandomTable]:
    text = resources.files(__package__).joinpath("built_in_tables.toml").read_text("utf-8")
    return {
        key: RandomTable(
            found["name"],
            "1d8+1d12",
            tuple(
                tables.Row(text, int(total), int(total), headline=headline)
                for total, (headline, text) in found["rows"].items()
            ),
            tiers="severity",
        )
        for key, found in tomllib.loads(text).items()
    }


def tidied(table: RandomTable) -> RandomTable:
    """The table as the library would keep it. A bad formula is a `UserError`."""
    return structs.replace(table, formula=str(formula.parse(table.formula)))


def _characters(table: RandomTable) -> int:
    return sum(len(row.text) + len(row.headline) for row in table.rows)


class _Head(Struct, frozen=True):
    """Rows are saved in pieces, named by their hash, so that no commit need be a long one."""

    table: dict[str, str]
    pieces: tuple[str, ...]


def _pieces(table: RandomTable) -> Iterator[tuple[str, str]]:
    text = journal.text(table.rows)
    for start in range(0, len(text), PIECE):
        piece = text[start : start + PIECE]
        yield hashlib.sha256(piece.encode()).hexdigest(), piece


def _joined(head: _Head, pieces: Mapping[str, str]) -> RandomTable:
    try:
        formula.parse(head.table["formula"])
    except UserError as error:
        raise Damage("a table's formula is damaged") from error
    rows = "".join(pieces[name] for name in head.pieces)
    whole = msgspec.json.encode({**head.table, "rows": msgspec.Raw(rows)})
    return msgspec.json.decode(whole, type=RandomTable)


class Library(Mapping[str, RandomTable]):
    """Every random table on the box, by key."""

    def __init__(self, contents: Contents) -> None:
        self._heads = KeyValueStore(contents, "table", _Head)
        pieces = contents.values.pop(PIECES, {})
        self._written, self._queue = set(pieces), contents.queue
        self.own = {key: _joined(head, pieces) for key, head in self._heads.items()}
        self._links = {key: links_in(table) for key, table in self.own.items()}
        self._list()

    def __getitem__(self, key: str) -> RandomTable:
        return built_in().get(key) or self.own[key]

    def __iter__(self) -> Iterator[str]:
        return iter((*built_in(), *self.own))

    def __len__(self) -> int:
        return len(built_in()) + len(self.own)

    def draw(self, key: str) -> Draw | None:
        return entries.draw(self[key], self.named, secrets.randbelow) if key in self else None

    def named(self, name: str) -> RandomTable | None:
        """The table that a link with this name draws from."""
        return self.get(self._by_name.get(link_name(name), ""))

    def sample(self, table: RandomTable) -> Draw:
        """A draw from a table that need not be saved. A link to its own name means itself."""

        def named(name: str) -> RandomTable | None:
            return table if link_name(name) == link_name(table.name) else self.named(name)

        return entries.draw(table, named, secrets.randbelow)

    def following_rename(self, key: str, table: RandomTable) -> dict[str, RandomTable]:
        """This table as it is to be saved, and those whose links must follow its new name."""
        old, new = link_name(self.own.get(key, table).name), link_name(table.name)
        if old == new:
            return {key: table}
        names = {old: table.name} if self._by_name[old] == key else {}
        linking = {at: it for at, it in self.own.items() if at != key}
        linked = {name for it in (table, *linking.values()) for name in links_in(it)}
        if new in self._by_name and linked & {new, *names}:
            message = f"Another table is called {table.name}, so links would mix the two up."
            raise Refused("exists", f"{message} Choose another name.")
        changed = {at: now for at, it in linking.items() if (now := relinked(it, names)) is not it}
        return changed | {key: relinked(table, names)}

    def version(self, key: str) -> str:
        """A digest of one of the GM's own tables, or "" if there is none with this key."""
        head = self._heads.get(key)
        return hashlib.sha256(msgspec.json.encode(head)).hexdigest()[:16] if head else ""

    def require_version(self, key: str, version: str | None) -> None:
        """Refuse if the table is no longer as its caller last saw it. None asks for no check."""
        if version not in (None, self.version(key)):
            message = "That table has changed since you opened it. Look at it again first."
            raise Refused("table_changed", message)

    def put(self, new: Mapping[str, RandomTable]) -> None:
        """Add or replace all of these, or none. A bad formula is a `UserError`."""
        for key in new:
            _require_own(key)
        tidy = {key: tidied(table) for key, table in new.items()}
        every = {**self.own, **tidy}.values()
        for size, most, what in (
            (len(every), MAX_TABLES, "tables"),
            (sum(len(table.rows) for table in every), MAX_ROWS, "rows"),
            (sum(map(_characters, every)), MAX_CHARACTERS, "characters"),
        ):
            if size > most:
                raise Refused("too_many", f"The box holds {most:,} {what}. Delete a table first.")
        for key, table in tidy.items():
            pieces = list(_pieces(table))
            for piece in pieces:
                self._write(*piece)
            fields = {name: it for name, it in structs.asdict(table).items() if name != "rows"}
            self._heads[key] = _Head(fields, tuple(name for name, _ in pieces))
            self._links[key] = links_in(table)
        self.own |= tidy
        self.drop_unused_pieces()

    def rewrite(self) -> None:
        """Make the disk hold these tables, and no others."""
        self._queue.append(journal.no_values(PIECES))
        self._written.clear()
        self._heads.rewrite()
        self.put(self.own)

    def pieces_ahead(self, coming: Iterable[RandomTable]) -> Iterator[Callable[[], None]]:
        """Small changes to make first, which leave `put` little to write."""
        for table in coming:
            for piece in _pieces(table):
                yield partial(self._write, *piece)

    def _write(self, name: str, piece: str) -> None:
        if name not in self._written:
            self._written.add(name)
            self._queue.append(journal.value(PIECES, name, piece))

    def drop_unused_pieces(self) -> None:
        self._list()
        unused = self._written.difference(*(head.pieces for head in self._heads.values()))
        self._written -= unused
        self._queue += [journal.value(PIECES, name, None) for name in unused]

    def remove(self, key: str) -> None:
        _require_own(key)
        find(self.own, key, "table")
        del self.own[key], self._heads[key], self._links[key]
        self.drop_unused_pieces()

    def _list(self) -> None:
        self._by_name = keys_by_name(built_in()) | keys_by_name(self.own)
        linking: dict[str, list[str]] = {key: [] for key in self}
        for key, names in self._links.items():
            for target in {self._by_name[it] for it in names & self._by_name.keys()} - {key}:
                linking[target].append(key)
        self.listing = tuple(
            Listing(
                key,
                it.name,
                it.formula,
                it.kind,
                len(it.rows),
                key in built_in(),
                self.version(key),
                tuple(linking[key][:MAX_LINKED_FROM]),
            )
            for key, it in self.items()
        )


def _require_own(key: str) -> None:
    if key in built_in():
        raise Refused("built_in", "That table ships with the box. Save a copy, and change that.")
