"""The GM's random tables: reading, saving, importing and exporting them."""

import re
from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import Annotated, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct, json

from tensionclock.engine.engine import Engine
from tensionclock.errors import UserError
from tensionclock.importers.choices import CHOICES, Choice
from tensionclock.importers.pages import LeftOut
from tensionclock.rules.blank_table import with_blank_rows
from tensionclock.rules.dice import Draw
from tensionclock.rules.keyed import find, suffixed
from tensionclock.rules.table_links import keeping_their_links
from tensionclock.rules.table_odds import Examination, examine, require_usable
from tensionclock.rules.tables import RandomTable, Row
from tensionclock.rules.words import Key
from tensionclock.storage.library import MAX_TABLES, built_in, tidied
from tensionclock.web.offload import offload
from tensionclock.web.routing import Call, Route, download
from tensionclock.web.server import RouteGroup

T = TypeVar("T")

MAX_UPLOAD = 5 * 1024 * 1024
MAX_SAVED = 16 * 1024 * 1024
"""An upload grows when it is written as JSON."""

_ALL = "/api/gm/tables"
_ONE = _ALL + "/{table:[^/]+}"
_FEW_ROWS = 120
_FEW_DICE = re.compile(r"[1-4]?d(\d\d?|100)(\+[1-4]?d\d\d?)?([+-]\d+)?")


class OpenedTable(Struct, frozen=True):
    """A random table, with its odds and faults."""

    table: RandomTable
    examination: Examination
    version: str


class NewTables(Struct, frozen=True, forbid_unknown_fields=True):
    """Random tables to add."""

    tables: Annotated[tuple[RandomTable, ...], Meta(min_length=1, max_length=MAX_TABLES)]


class TableDice(Struct, frozen=True, forbid_unknown_fields=True):
    """The dice of a table that is yet to be written."""

    formula: str


class TableKeys(Struct, frozen=True, omit_defaults=True):
    """The keys of the tables that were saved or deleted."""

    keys: tuple[str, ...]
    version: str = ""
    """The table's new version, for a save that gave the old one."""


class TablePreview(Struct, frozen=True):
    """What was read from a file of tables."""

    tables: tuple[RandomTable, ...]
    warnings: tuple[str, ...]
    left_out: tuple[LeftOut, ...]
    choices: dict[Choice, bool]
    """Those that apply to this file, each as it was settled or guessed."""


class LibraryRoutes(RouteGroup):
    """The library of random tables."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._library = engine.library
        self.routes = [
            Route("POST", _ALL, "gm", self.add, NewTables, TableKeys, MAX_SAVED),
            Route("POST", f"{_ALL}/odds", "gm", self.odds, RandomTable, Examination, MAX_SAVED),
            Route("POST", f"{_ALL}/blank", "gm", self.blank, TableDice, RandomTable),
            Route("POST", f"{_ALL}/sample", "gm", self.sample, RandomTable, Draw, MAX_SAVED),
            Route(
                "POST",
                f"{_ALL}/preview",
                "gm",
                self.preview,
                takes=bytes,
                answers=TablePreview,
                max_body=MAX_UPLOAD,
                query=("name", *CHOICES),
            ),
            Route("GET", _ONE, "gm", self.open, answers=OpenedTable),
            Route("PUT", _ONE, "gm", self.save, RandomTable, TableKeys, MAX_SAVED, ("version",)),
            Route("DELETE", _ONE, "gm", self.delete, answers=TableKeys, query=("version",)),
            Route("GET", f"{_ONE}/export.csv", "gm", self.csv, answers=bytes),
            Route("GET", f"{_ONE}/export.md", "gm", self.markdown, answers=bytes),
        ]

    def _named(self, call: Call) -> RandomTable:
        return find(self._library, call.request.match_info["table"], "table")

    async def open(self, call: Call) -> web.Response:
        """One table, with each row's odds and tier. The GM view's `library` lists the keys."""
        version = self._library.version(call.request.match_info["table"])
        return _json(await _work(partial(_opened, version), [self._named(call)]))

    async def odds(self, call: Call) -> web.Response:
        """Each row's odds and tier, and any warnings, for a table that is not saved."""
        return _json(await _work(_examined, [call.body]))

    async def blank(self, call: Call) -> web.Response:
        """A table to fill in, whose blank rows cover these dice. Nothing is saved."""
        dice = tidied(RandomTable("New table", call.body.formula, (Row(""),)))
        return _json(await _work(_blank, [dice]))

    async def sample(self, call: Call) -> Draw:
        """One draw from a table that need not be saved, with its dice rolled and links drawn."""
        require_usable(call.body)
        return self._library.sample(tidied(call.body))

    async def preview(self, call: Call) -> web.Response:
        """Read the tables in a file, and save nothing. `name` is the file's name. `header`,
        `join` and `split`, each `true` or `false`, settle the `choices` that an answer names."""
        query = call.request.query
        settled = {choice: query[choice] == "true" for choice in CHOICES if choice in query}
        if any(query[choice] not in ("true", "false") for choice in settled):
            raise UserError(f"Give each of {', '.join(settled)} as true or false.")
        return _json(await offload(_previewed, call.body, query.get("name", ""), settled))

    async def save(self, call: Call) -> TableKeys:
        """Add or replace the table with this key. With the `version` that you opened (empty for
        a new table), it is refused if the table has changed since. Links follow a new name."""
        try:
            key = msgspec.convert(call.request.match_info["table"], Key)
        except msgspec.ValidationError:
            raise UserError("Give the table a key of one line, up to 64 characters.") from None
        await _work(_require_usable, [call.body])
        table, version = tidied(call.body), call.request.query.get("version")

        def change() -> TableKeys:
            # A save that is sent again, because its answer was lost, is no conflict.
            if self._library.get(key) != table:
                self._library.require_version(key, version)
            self._library.put(self._library.following_rename(key, table))
            return TableKeys((key,), "" if version is None else self._library.version(key))

        return await self._engine.commit_tables([table], change)

    async def add(self, call: Call) -> TableKeys:
        """Add all of these tables, or none, with keys made from their names.

        An exact twin of one of your tables is not added again, so the call is safe to repeat.
        One that another of them links to is renamed, if a different table has its name.
        """
        await _work(_require_usable, call.body.tables)

        def change() -> TableKeys:
            own, new, keys = dict(self._library.own), {}, []
            coming = {str(at): tidied(table) for at, table in enumerate(call.body.tables)}
            for table in keeping_their_links(coming, own).values():
                key = next((key for key, it in own.items() if it == table), None)
                if key is None:
                    key = _free_key(table.name, own)
                    new[key] = own[key] = table
                keys.append(key)
            self._library.put(new)
            return TableKeys(tuple(keys))

        return await self._engine.commit_tables(call.body.tables, change)

    async def delete(self, call: Call) -> TableKeys:
        """Delete a table for good. A place or scale that names it draws nothing. With the
        `version` that you opened, it is refused if the table has changed since."""
        key = call.request.match_info["table"]

        def change() -> None:
            self._library.require_version(key, call.request.query.get("version"))
            self._library.remove(key)

        await self._engine.commit(change)
        return TableKeys((key,))

    async def csv(self, call: Call) -> web.Response:
        """A table as a CSV file."""
        table = self._named(call)
        return download(await _work(_csv, [table]), f"{table.name}.csv", "text/csv; charset=utf-8")

    async def markdown(self, call: Call) -> web.Response:
        """A table as a Markdown file."""
        table = self._named(call)
        body = await _work(_markdown, [table])
        return download(body, f"{table.name}.md", "text/markdown; charset=utf-8")


def _json(body: bytes) -> web.Response:
    return web.Response(body=body, content_type="application/json")


def _free_key(name: str, taken: Container[str]) -> str:
    stem = "-".join(re.findall(r"\w+", name.casefold()))[:56] or "table"
    keys = suffixed(stem, "-{}", 64)
    return next(key for key in keys if key not in taken and key not in built_in())


async def _work(job: Callable[..., T], tables: Sequence[RandomTable]) -> T:
    """Only one small table is worked on here. JSON crosses to a process faster than a pickle."""
    first = tables[0]
    if len(tables) == 1 and len(first.rows) <= _FEW_ROWS and _FEW_DICE.fullmatch(first.formula):
        return job(first)
    return await offload(_decoded, job, json.encode(tables))


def _decoded(job: Callable[..., T], tables: bytes) -> T:
    return job(*json.decode(tables, type=list[RandomTable]))


def _require_usable(*tables: RandomTable) -> None:
    for table in tables:
        try:
            examine(table)
        except UserError as error:
            raise UserError(f"{table.name}: {error}") from None


def _opened(version: str, table: RandomTable) -> bytes:
    return json.encode(OpenedTable(table, examine(table), version))


def _examined(table: RandomTable) -> bytes:
    return json.encode(examine(table))


def _blank(table: RandomTable) -> bytes:
    return json.encode(with_blank_rows(table))


def _previewed(data: bytes, file_name: str, settled: dict[Choice, bool]) -> bytes:
    from tensionclock.importers.reading import read_tables

    found = read_tables(data, file_name, settled)
    tables, warnings, left_out = tuple(found.tables), tuple(found.warnings), tuple(found.left_out)
    return json.encode(TablePreview(tables, warnings, left_out, found.choices))


def _csv(table: RandomTable) -> bytes:
    from tensionclock.importers.export import to_csv

    return to_csv(table)


def _markdown(table: RandomTable) -> bytes:
    from tensionclock.importers.export import to_markdown

    return to_markdown(table)
