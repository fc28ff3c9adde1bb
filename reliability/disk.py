"""A disk that is full, read-only or hung, and a save from a newer version.

A limit on file size stands in for the disk, since permissions do not stop root.
"""

import asyncio
import logging
import resource
import shutil
import signal
import sqlite3
import threading
import tracemalloc
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from multiprocessing import get_context
from multiprocessing.synchronize import Event
from pathlib import Path

from reliability.harness import Failure, require
from reliability.scripted_game import ScriptedGame, expected_states, opened
from tensionclock.errors import UserError
from tensionclock.rules.game import Game
from tensionclock.storage.database import FILE_NAME, FORMAT, Write
from tensionclock.storage.opening import open_saves
from tensionclock.storage.writer import SaveWriter

_TIMEOUT_S = 60


def run(folder: Path, *, full: bool, seed: int) -> list[str]:
    # The limit binds a whole process.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        limited = pool.submit(_check_limits, folder, (3000 if full else 60) + seed % 9)
        hung = _hung(folder / "hung")
        return [*limited.result(), hung]


@contextmanager
def _files_limited_to(size: int) -> Iterator[None]:
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def _check_limits(folder: Path, commands: int) -> list[str]:
    logging.disable(logging.WARNING)
    SaveWriter.retry_delay, SaveWriter.timeout = 0.05, 600
    expected = asyncio.run(expected_states(folder / "expected", commands + 40))
    return [
        asyncio.run(_in_mid_game(folder / "full", "Full", 200_000, commands, expected)),
        asyncio.run(_in_mid_game(folder / "read-only", "Read-only", 0, commands, expected)),
        asyncio.run(_at_start(folder / "start", expected)),
        asyncio.run(_newer(folder / "newer")),
    ]


async def _play_unsaved(session: ScriptedGame, commands: int, expected: list[Game]) -> None:
    await session.play(commands)
    require(session.game == expected[session.played], "Play did not go on.")
    require(not session.engine.gm_view.saved, "The console was not warned.")
    require(not session.engine.status.saving, "The box was not warned.")


async def _catch_up(session: ScriptedGame, data: Path) -> None:
    async with asyncio.timeout(_TIMEOUT_S):
        await session.until_saved()
    require(session.engine.status.saving, "The box's warning did not clear.")
    found = open_saves(shutil.copytree(data, data.with_suffix(".cut")))
    require(not found.notice, f"A false alarm: {found.notice}")
    require(found.commands == session.played, "The backlog was not all written.")
    require(found.campaign.game == session.game, "The saved game is not the one in play.")


async def _in_mid_game(
    data: Path, what: str, size: int, commands: int, expected: list[Game]
) -> str:
    async with opened(data) as session:
        await session.play(3)
        with _files_limited_to(size):
            tracemalloc.start()
            await _play_unsaved(session, commands, expected)
            each = tracemalloc.get_traced_memory()[0] / commands / 1024
            tracemalloc.stop()
        await _catch_up(session, data)
    return (
        f"{what} in mid-game: {commands:,} commands played with a warning, "
        f"at {each:.1f} KiB of memory each, and then all were saved."
    )


async def _at_start(folder: Path, expected: list[Game]) -> str:
    async with opened(folder / "stopped") as session:
        await session.play(20)
        shutil.copytree(folder / "stopped", folder / "cut")
    (shutil.copytree(folder / "stopped", folder / "damaged") / FILE_NAME).write_bytes(b"?" * 9000)
    for name, played in (("new", 0), ("stopped", 20), ("cut", 20), ("damaged", 20)):
        with _files_limited_to(0):
            session = ScriptedGame(folder / name)
            await session.engine.open()
            require(session.played == played, f"The {name} save was not read.")
            await _play_unsaved(session, 10, expected)
        await _catch_up(session, folder / name)
        await session.engine.close()
    return "Unwritable at the start: new, stopped, cut and damaged saves all played and caught up."


async def _newer(folder: Path) -> str:
    async with opened(folder / "stopped") as session:
        await session.play(5)
    with closing(sqlite3.connect(folder / "stopped" / FILE_NAME)) as newer:
        newer.execute(f"PRAGMA user_version = {FORMAT + 1}")
        shutil.copytree(folder / "stopped", folder / "cut")
    for data in (folder / "stopped", folder / "cut"):
        before = {file: file.read_bytes() for file in data.iterdir()}
        try:
            open_saves(data)
        except UserError as refusal:
            require("newer" in str(refusal), f"The wrong reason: {refusal}")
        else:
            raise Failure("A newer save was opened.")
        require({file: file.read_bytes() for file in data.iterdir()} == before, "A file changed.")
    return "A newer save, stopped or cut, was refused with every file untouched."


def _play_on_a_hung_disk(data: Path, hanging: Event) -> None:
    def hang(writes: Sequence[Write]) -> None:
        threading.Event().wait()

    async def play() -> None:
        stop = asyncio.Event()
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        async with opened(data) as session:
            SaveWriter.timeout, SaveWriter.close_timeout = 0.05, 0.2
            session.saves.database.commit = hang  # type: ignore[method-assign]
            await session.play(5)
            require(not session.engine.gm_view.saved, "The console was not warned.")
            hanging.set()
            await stop.wait()

    logging.disable(logging.ERROR)
    asyncio.run(play())


def _hung(data: Path) -> str:
    context = get_context("spawn")
    hanging = context.Event()
    box = context.Process(target=_play_on_a_hung_disk, args=(data, hanging))
    box.start()
    try:
        require(hanging.wait(_TIMEOUT_S), "Play stopped when the disk hung.")
        box.terminate()
        box.join(_TIMEOUT_S)
        require(box.exitcode == 0, "SIGTERM did not stop a box whose disk had hung.")
    finally:
        box.kill()
        box.join()
    return "With a commit that never returns, play went on and SIGTERM still exited with 0."
