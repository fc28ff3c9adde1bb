"""The whole library of random tables, out to a file and back."""

import asyncio

from aiohttp import web
from msgspec import Struct, json

from tensionclock.archive import library_file
from tensionclock.engine.engine import Engine
from tensionclock.rules.table_links import keeping_their_links
from tensionclock.rules.tables import RandomTable
from tensionclock.storage.library import tidied
from tensionclock.web.offload import offload
from tensionclock.web.routing import Call, Route, download
from tensionclock.web.server import RouteGroup


class RestoredTables(Struct, frozen=True):
    """What a backup of the library added to the box."""

    added: tuple[str, ...]
    moved: dict[str, str]
    """The new key of each added table whose own belonged to a different one."""
    already_here: int


class LibraryBackupRoutes(RouteGroup):
    """Backing up and restoring all of the GM's own tables."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._library = engine, engine.library
        path = "/api/gm/library"
        self.routes = [
            Route("GET", path, "gm", self.backup, answers=bytes),
            Route("POST", path, "gm", self.restore, bytes, RestoredTables, library_file.MAX_FILE),
        ]

    async def backup(self, call: Call) -> web.Response:
        """All of your own tables as one file. It is whole even while the box is not saving."""
        body = await asyncio.to_thread(library_file.write, dict(self._library.own))
        return download(body, "Complication tables.json", "application/octet-stream")

    async def restore(self, call: Call) -> RestoredTables:
        """Add the tables of such a file that the box lacks, or none. Nothing is overwritten."""
        coming = json.decode(await offload(_checked, call.body), type=dict[str, RandomTable])

        def change() -> RestoredTables:
            tables = keeping_their_links(coming, self._library.own)
            keys = library_file.keys_for(tables, self._library)
            fresh = {old: key for old, key in keys.items() if key not in self._library}
            new = {key: tables[old] for old, key in fresh.items()}
            self._library.put(new)
            moved = {old: key for old, key in fresh.items() if key != old}
            return RestoredTables(tuple(new), moved, len(coming) - len(new))

        return await self._engine.commit_tables(coming.values(), change)


def _checked(body: bytes) -> bytes:
    return json.encode({key: tidied(table) for key, table in library_file.read(body).items()})
