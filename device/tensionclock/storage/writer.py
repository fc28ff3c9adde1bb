"""Saving, off the event loop, in order, and without ever stopping the game."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from tensionclock.storage import backups
from tensionclock.storage.database import Database, Write, is_corruption
from tensionclock.storage.journal import NO_CHANGE
from tensionclock.storage.repair.recovery import recover
from tensionclock.storage.worker import Worker

log = logging.getLogger(__name__)


class SaveWriter:
    """Commits writes in order. If the disk fails, it keeps them and tries again."""

    timeout = 2.0
    """Seconds that a command waits for its commit before play goes on from memory."""
    retry_delay = 1.0
    backup_delay = 20.0
    """Seconds without a commit before a backup, so that the two seldom share the card."""
    repair_timeout = 60.0
    close_timeout = 8.0
    """Seconds that a stop waits for the disk."""

    def __init__(
        self,
        database: Database,
        on_change: Callable[[], None],
        on_repaired: Callable[[str], Sequence[Write]],
    ) -> None:
        """`on_repaired` is told what happened, and gives the writes that restore memory."""
        self.saved = True
        """False while there is a backlog that nobody waits for."""
        self._database = database
        self._on_change = on_change
        self._on_repaired = on_repaired
        self._backlog: list[Write] = []
        self._committer, self._backup_worker = Worker("journal"), Worker("backup")
        self._writing: asyncio.Task[None] | None = None
        self._backing_up: asyncio.Future[None] | None = None
        self._backup_timer: asyncio.TimerHandle | None = None
        self._closing = False
        self._answered = asyncio.Event()

    async def save(self, writes: Sequence[Write]) -> None:
        """Returns once the writes are on disk, or `saved` is false."""
        self._backlog += writes
        self._start_writing()
        await self._answered.wait()

    async def repair(self) -> None:
        """Raises `OSError` if there is no room to, and then saving goes on as it did."""
        self._database.require_room_to_repair()
        self._database.damaged = True
        await asyncio.wait([self._start_writing()], timeout=self.repair_timeout)

    async def compact(self) -> None:
        await asyncio.wait([self._committer.run(self._database.compact)], timeout=self.timeout)

    async def close(self) -> None:
        """Give the backlog one more try."""
        self._closing = True
        for waiting in (self._writing, self._backup_timer):
            if waiting:
                waiting.cancel()
        finished = False
        with suppress(TimeoutError):
            async with asyncio.timeout(self.close_timeout):
                await self._finish()
                finished = True
        if self._backlog:
            log.error("The latest commands could not be saved to %s.", self._database.path)
        self._committer.stop(idle=finished)
        self._backup_worker.stop(idle=finished)

    async def _finish(self) -> None:
        with suppress(sqlite3.Error, OSError):
            if self._backlog:
                await self._commit()
            await self._backup_worker.run(self._back_up)
        await self._committer.run(self._database.close)

    def _start_writing(self) -> asyncio.Task[None]:
        if self._writing is None:
            self._answered.clear()
            self._writing = asyncio.create_task(self._write_backlog())
        return self._writing

    async def _commit(self) -> None:
        writes = tuple(self._backlog)
        await self._committer.run(partial(self._database.commit, writes))
        del self._backlog[: len(writes)]
        if self._database.rewritten:
            self._database.rewritten = False
            self._backlog += self._on_repaired(
                "The save's files were deleted. They are whole again."
            )

    async def _write_backlog(self) -> None:
        loop = asyncio.get_running_loop()
        while self._backlog or self._database.damaged:
            too_slow = loop.call_later(self.timeout, self._fall_behind, "the disk is slow")
            try:
                if self._database.damaged:
                    await self._repair()
                await self._commit()
            except (sqlite3.Error, OSError) as error:
                self._fall_behind(str(error))
                await asyncio.sleep(self.retry_delay)
            finally:
                too_slow.cancel()
        self._writing = None
        self._answered.set()
        if self._backup_timer:
            self._backup_timer.cancel()
        self._backup_timer = loop.call_later(self.backup_delay, self._start_backing_up)
        if not self.saved:
            log.warning("Saving again, and caught up.")
            self.saved = True
            self._on_change()

    async def _repair(self) -> None:
        self._fall_behind("the save is damaged")
        if self._backing_up:
            await asyncio.wait([self._backing_up])
        details = await self._committer.run(self._recover)
        message = f"The save was damaged, and has been repaired from the game in play. {details}"
        self._backlog += self._on_repaired(message.strip())

    def _recover(self) -> str:
        self._database.close()
        recovered = recover(self._database)
        lost = "" if recovered.found else "The logs and the other campaigns are lost. "
        return lost + recovered.details

    def _start_backing_up(self) -> None:
        if self._database.is_missing:
            self._backlog.append(NO_CHANGE)
            self._start_writing()
        if not self._writing and not self._backing_up:
            self._committer.run(self._database.compact)
            self._backing_up = self._backup_worker.run(self._back_up)
            self._backing_up.add_done_callback(self._backed_up)

    def _backed_up(self, _: object) -> None:
        self._backing_up = None
        if self._database.damaged and not self._closing:
            self._start_writing()

    def _back_up(self) -> None:
        """Checking the copy is also what finds damage in pages that play never reads."""
        self._database.count_file.sync()
        try:
            if backups.is_due(self._database) and not backups.take(self._database):
                self._database.damaged = True
        except (sqlite3.Error, OSError) as error:
            self._database.damaged |= is_corruption(error)
            log.warning("No backup was made (%s).", error)

    def _fall_behind(self, why: str) -> None:
        self._answered.set()
        if self.saved:
            log.warning("Not saving (%s). Check the space at %s.", why, self._database.path.parent)
            self.saved = False
            self._on_change()
