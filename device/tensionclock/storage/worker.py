"""A thread for the disk. Unlike the standard pool's, one that hangs does not hold up the exit."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class Worker:
    """Runs jobs in order on one thread, and answers on the event loop."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]] | None]
        self._jobs = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        """Jobs run in order, even if nobody waits for them any more."""
        done = asyncio.get_running_loop().create_future()
        self._jobs.put((job, done))
        if self._thread.ident is None:
            self._thread.start()
        return done

    def stop(self, *, idle: bool) -> None:
        self._jobs.put(None)
        if idle and self._thread.ident is not None:
            self._thread.join()

    def _work(self) -> None:
        while work := self._jobs.get():
            job, done = work
            try:
                outcome = done.set_result, job()
            except Exception as error:
                outcome = done.set_exception, error
            with suppress(RuntimeError):  # The loop has closed.
                done.get_loop().call_soon_threadsafe(_settle, done, *outcome)


def _settle(done: asyncio.Future[Any], settle: Callable[[Any], None], value: object) -> None:
    if not done.cancelled():
        settle(value)
