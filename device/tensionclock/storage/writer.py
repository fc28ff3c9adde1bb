"""Saving, off the event loop, in order, and without ever stopping the game."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from tensionclock.storage.database import Database, Write, is_corruption
from tensionclock.storage.worker import Worker

log = logging.getLogger(__name__)


class SaveWriter:
    patience = 2.0
    """Seconds that a command waits for its commit before play goes on from memory."""
    retry = 1.0
    lull = 20.0
    """Seconds without a commit before a backup, so that the two seldom share the card."""
    farewell = 8.0
    """Seconds that a stop waits for the disk."""

    def __init__(
        self,
        database: Database,
        on_change: Callable[[], None],
        on_mended: Callable[[str], Sequence[Write]],
    ) -> None:
        """`on_mended` is told what happened, and gives the writes that memory can make good."""
        self.saved = True
        """False while there is a backlog that nobody waits for."""
        self._database = database
        self._on_change = on_change
        self._on_mended = on_mended
        self._backlog: list[Write] = []
        self._journal, self._copier = Worker("journal"), Worker("backup")
        self._writing: asyncio.Task[None] | None = None
        self._copying: asyncio.Future[None] | None = None
        self._lull: asyncio.TimerHandle | None = None
        self._closing = False
        self._answered = asyncio.Event()

    async def save(self, writes: Sequence[Write]) -> None:
        """Returns once the writes are on disk, or `saved` is false."""
        self._backlog += writes
        self._start_writing()
        await self._answered.wait()

    async def close(self) -> None:
        """Give the backlog one more try."""
        self._closing = True
        for waiting in (self._writing, self._lull):
            if waiting:
                waiting.cancel()
        finished = False
        with suppress(TimeoutError):
            async with asyncio.timeout(self.farewell):
                await self._finish()
                finished = True
        if self._backlog:
            log.error("The latest commands could not be saved to %s.", self._database.path)
        self._journal.stop(idle=finished)
        self._copier.stop(idle=finished)

    async def _finish(self) -> None:
        with suppress(sqlite3.Error, OSError):
            if self._backlog:
                await self._commit()
            await self._copier.run(self._back_up)
        await self._journal.run(self._database.close)

    def _start_writing(self) -> None:
        if self._writing is None:
            self._answered.clear()
            self._writing = asyncio.create_task(self._write_backlog())

    async def _commit(self) -> None:
        writes = tuple(self._backlog)
        await self._journal.run(partial(self._database.commit, writes))
        del self._backlog[: len(writes)]

    async def _write_backlog(self) -> None:
        loop = asyncio.get_running_loop()
        while self._backlog or self._database.unsound:
            too_slow = loop.call_later(self.patience, self._fall_behind, "the disk is slow")
            try:
                if self._database.unsound:
                    await self._mend()
                await self._commit()
            except (sqlite3.Error, OSError) as error:
                self._fall_behind(str(error))
                await asyncio.sleep(self.retry)
            finally:
                too_slow.cancel()
        self._writing = None
        self._answered.set()
        if self._lull:
            self._lull.cancel()
        self._lull = loop.call_later(self.lull, self._start_copying)
        if not self.saved:
            log.warning("Saving again, and caught up.")
            self.saved = True
            self._on_change()

    async def _mend(self) -> None:
        self._fall_behind("the save is damaged")
        if self._copying:
            await asyncio.wait([self._copying])
        aftermath = await self._journal.run(self._recover)
        self._backlog += self._on_mended(
            f"The save was damaged, and has been mended from the game in play. {aftermath}".strip()
        )

    def _recover(self) -> str:
        from tensionclock.storage.repair.recovery import recover

        self._database.close()
        return recover(self._database).aftermath

    def _start_copying(self) -> None:
        if not self._writing and not self._copying:
            self._copying = self._copier.run(self._back_up)
            self._copying.add_done_callback(self._copied)

    def _copied(self, _: object) -> None:
        self._copying = None
        if self._database.unsound and not self._closing:
            self._start_writing()

    def _back_up(self) -> None:
        """Checking the copy is also what finds damage in pages that play never reads."""
        from tensionclock.storage import backups

        self._database.tally_file.sync()
        try:
            if backups.is_due(self._database) and not backups.take(self._database):
                self._database.unsound = True
        except (sqlite3.Error, OSError) as error:
            self._database.unsound |= is_corruption(error)
            log.warning("No backup was made (%s).", error)

    def _fall_behind(self, why: str) -> None:
        self._answered.set()
        if self.saved:
            log.warning("Not saving (%s). Check the space at %s.", why, self._database.path.parent)
            self.saved = False
            self._on_change()
