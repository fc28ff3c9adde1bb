"""Pulling the plug: real kills under load, then the damage that a real power cut can add."""

import asyncio
import logging
import os
import re
import shutil
import signal
import sqlite3
import struct
import time
import traceback
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from random import Random

from reliability.harness import require
from reliability.scripted_game import expected_states, opened
from tensionclock.rules.game import Game
from tensionclock.storage import backups
from tensionclock.storage.database import FILE_NAME, passes_integrity_check
from tensionclock.storage.writer import SaveWriter

_NUMBER = struct.Struct("q")
_LOG = f"{FILE_NAME}-wal"


def run(folder: Path, *, full: bool, seed: int) -> list[str]:
    # Forking is safe only in a process with no other threads.
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        kills = pool.submit(_kills, folder / "kills", 1000 if full else 25, seed)
        damages = pool.submit(_damages, folder / "damages", 20 if full else 1, seed)
        return [kills.result(), *damages.result()]


async def _play_until_killed(data: Path, acknowledged: int, pipe: int) -> None:
    SaveWriter.backup_delay, SaveWriter.timeout = 0, 600
    async with opened(data) as session:
        notice = session.saves.notice
        require(not notice, f"A kill raised a false alarm: {notice}")
        found = session.played
        require(0 <= found - acknowledged <= 1, f"{acknowledged} acknowledged, but {found} saved.")
        # A caller who is not sure sends again.
        for number in count(max(1, acknowledged - 1)):
            await session.send(number)
            require(session.played == max(found, number), f"Command {number} ran twice.")
            require(session.engine.gm_view.saved, f"Command {number} was not saved.")
            os.write(pipe, _NUMBER.pack(number))
            if number % 7 == 0:
                await asyncio.sleep(0.001)  # A pause, so that kills fall on backups too.


def _kill_once(data: Path, acknowledged: int, random: Random) -> int:
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            asyncio.run(_play_until_killed(data, acknowledged, writer))
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        # One kill in five may fall on the start itself.
        said = pipe.read(_NUMBER.size * random.randint(2, 6)) if random.random() > 0.2 else b""
        time.sleep(random.uniform(0, 0.008))
        os.kill(child, signal.SIGKILL)
        require(os.WIFSIGNALED(os.waitpid(child, 0)[1]), "The box failed after a kill: see above.")
        said += pipe.read()
    return max([acknowledged, *(number for (number,) in _NUMBER.iter_unpack(said))])


def _kills(folder: Path, kills: int, seed: int) -> str:
    random, acknowledged = Random(seed), 0
    asyncio.run(expected_states(folder / "warm-up", 10))
    for _ in range(kills):
        acknowledged = _kill_once(folder / "data", acknowledged, random)
    asyncio.run(_audit(folder, acknowledged))
    return f"{kills:,} kills: {acknowledged:,} commands acknowledged, none lost and none doubled."


async def _audit(folder: Path, acknowledged: int) -> None:
    async with opened(folder / "data") as session:
        with session.saves.database.reading() as connection:
            query = "SELECT json_extract(command, '$.request_id') FROM entries ORDER BY seq"
            saved = [int(number) for (number,) in connection.execute(query)]
            require(passes_integrity_check(connection), "The kills damaged the save.")
        require(len(saved) >= acknowledged > 0, "An acknowledged command was lost.")
        require(saved == list(range(1, len(saved) + 1)), "A command is missing or doubled.")
        expected = await expected_states(folder / "expected", len(saved))
        require(session.game == expected[-1], "The game differs from one that was never killed.")


Damage = Callable[[Path, Random], None]


def _truncate(name: str, within: float) -> Damage:
    def damage(data: Path, random: Random) -> None:
        size = (data / name).stat().st_size
        os.truncate(data / name, size - random.randint(1, int(size * within)))

    return damage


def _overwrite(name: str, start: float, end: float, length: int = 64) -> Damage:
    def damage(data: Path, random: Random) -> None:
        with (data / name).open("rb+") as file:
            file.seek(int(max(0, file.seek(0, os.SEEK_END) - length) * random.uniform(start, end)))
            file.write(random.randbytes(length))

    return damage


_DAMAGES: dict[str, Damage] = {
    "WAL cut": _truncate(_LOG, 0.3),
    "WAL's tail damaged": _overwrite(_LOG, 0.98, 1),
    "64 bytes in mid-WAL": _overwrite(_LOG, 0.1, 0.9),
    "4 KiB in mid-WAL": _overwrite(_LOG, 0.1, 0.9, 4096),
    "WAL's header damaged": _overwrite(_LOG, 0, 0, 32),
    "WAL missing": lambda data, _: (data / _LOG).unlink(),
    "64 bytes in the database": _overwrite(FILE_NAME, 0, 1),
    "4 KiB in the database": _overwrite(FILE_NAME, 0, 1, 4096),
    "database's header damaged": _overwrite(FILE_NAME, 0, 0),
    "database cut": _truncate(FILE_NAME, 1),
    "database missing": lambda data, _: (data / FILE_NAME).unlink(),
}


async def _leave_folders(folder: Path) -> list[tuple[Path, int]]:
    """The folder as a cut would leave it, at several moments, and how many commands it holds."""
    left = []
    async with opened(folder / "live") as session:
        for commands in (100, 60, 100):
            await session.play(commands - 30)
            await asyncio.to_thread(backups.take, session.saves.database)
            await session.play(30)
            copy = folder / f"cut-{session.played}"
            left.append((shutil.copytree(folder / "live", copy), session.played))
    return left


async def _start_after(data: Path, played: int, expected: list[Game], what: str) -> int:
    """How many commands were lost."""
    before = {
        name: (data / name).read_bytes() for name in (FILE_NAME, _LOG) if (data / name).exists()
    }
    async with opened(data) as session:
        notice, lost = session.engine.gm_view.notice, played - session.played
        require(lost >= 0, f"{what}: commands were made up.")
        require(
            session.game == expected[session.played], f"{what}: the game never stood like this."
        )
        said = re.search(r"([\d,]+) commands? w\w+ lost", notice)
        announced = int(said[1].replace(",", "")) if said else 0
        require(announced == lost, f"{what}: {lost} commands were lost, but it said {notice!r}.")
        require(lost <= 30, f"{what}: {lost} commands were lost, though a backup had more.")
        if "kept as" in notice and "in play" not in notice:
            for name, content in before.items():
                kept = (data / f"damaged-1-{name}").read_bytes()
                require(kept == content, f"{what}: the damaged {name} was changed.")
        await session.play(3)
        await session.until_saved()
    async with opened(data) as session:
        require(session.game == expected[played - lost + 3], f"{what}: later play was not saved.")
    return lost


def _damages(folder: Path, rounds: int, seed: int) -> list[str]:
    logging.disable(logging.WARNING)
    SaveWriter.retry_delay, SaveWriter.timeout = 0.01, 600
    random, lines, data = Random(seed), [], folder / "data"
    left = asyncio.run(_leave_folders(folder))
    expected = asyncio.run(expected_states(folder / "expected", left[-1][1] + 3))
    for what, damage in _DAMAGES.items():
        losses: Counter[int] = Counter()
        for _ in range(rounds):
            source, played = random.choice(left)
            shutil.copytree(source, data)
            if "WAL" not in what and random.random() < 0.75:
                # Otherwise the WAL holds a good copy of nearly every page.
                with closing(sqlite3.connect(data / FILE_NAME)) as connection:
                    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            damage(data, random)
            start = _start_after(data, played, expected, what)
            losses[asyncio.run(asyncio.wait_for(start, 60))] += 1
            shutil.rmtree(data)
        lines.append(
            f"{what}, {rounds} times: nothing lost in {losses[0]}; "
            f"the worst loss was {max(losses)}, and each was announced exactly."
        )
    return lines
