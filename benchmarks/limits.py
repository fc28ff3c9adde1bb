"""What a campaign costs at the stated limits: a full pending list, and a very long log."""

import asyncio
import sqlite3
import tempfile
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.campaign import UNITS, costs, open_engine
from benchmarks.figure import Figure, show
from benchmarks.footprint import compile_bytecode
from tensionclock.bench.footprint import resident_mib, simulator
from tensionclock.engine.commands import Undo
from tensionclock.rules.complications import MAX_PENDING, DrawAgain
from tensionclock.rules.places import SavePlace, SetPlace
from tensionclock.rules.pool import Add
from tensionclock.rules.tables import RandomTable, Row
from tensionclock.rules.words import MAX_TEXT
from tensionclock.storage.database import FILE_NAME
from tensionclock.storage.history import MAX_STEPS

LOG_ENTRIES = 900_000


async def _fill(data: Path, characters: int) -> None:
    """Fill the pending list from rows of this length, and then all of undo with new draws."""
    rng = Random(1)
    rows = tuple(Row(rng.randbytes(characters // 2).hex(), n, n) for n in range(1, 1001))
    async with open_engine(data, batched=True) as engine:
        await engine.commit(lambda: engine.library.put({"long": RandomTable("L", "d1000", rows)}))
        await engine.submit(SavePlace(name="Here", table="long"))
        await engine.submit(SetPlace(name="Here"))
        await engine.submit(Add())
        while characters and len(engine.gm_view.pending) < MAX_PENDING:
            await engine.submit(Add(count=60))
        for _ in range(MAX_STEPS if characters else 0):
            await engine.submit(DrawAgain(id=rng.choice(engine.gm_view.pending).id))


async def _engine_milliseconds(folders: list[Path]) -> list[float]:
    """A command as a button sends it, with no answer to encode and send."""
    taken: list[list[float]] = [[] for _ in folders]
    for _ in range(5):
        for data, samples in zip(folders, taken, strict=True):
            async with open_engine(data, batched=False) as engine:
                for _ in range(40):
                    await asyncio.sleep(0.002)
                    began = time.perf_counter()
                    await engine.submit(Add())
                    samples.append(1000 * (time.perf_counter() - began))
                    await engine.submit(Undo())
    return list(map(median, taken))


def _lengthen_log(data: Path) -> None:
    """Repeat the last entry, and move the steps to the end."""
    with closing(sqlite3.connect(data / FILE_NAME)) as save, save:
        save.execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
            "INSERT INTO entries SELECT NULL, campaign, position + i, command, 'Day ' || i, events "
            "FROM n, (SELECT * FROM entries WHERE position ORDER BY seq DESC LIMIT 1)",
            (LOG_ENTRIES,),
        )
        save.execute("UPDATE steps SET position = position + ?", (LOG_ENTRIES,))
        moved = "UPDATE campaigns SET cursor = cursor + ?1, ceiling = ceiling + ?1"
        save.execute(moved, (LOG_ENTRIES,))


def _download_peak(data: Path) -> tuple[float, float]:
    """The megabytes of the players' log, and the most MiB that the box and its worker took."""
    with simulator(data) as box, closing(HTTPConnection(box.url.removeprefix("http://"))) as web:
        sizes, peak = [], 0.0
        web.request("GET", "/api/log.md")
        reading = threading.Thread(target=lambda: sizes.append(len(web.getresponse().read())))
        reading.start()
        while reading.is_alive():
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(map(resident_mib, (box.process, *box.process.children()))))
            reading.join(0.02)
    return sizes[0] / 1e6, peak


def measure() -> list[Figure]:
    compile_bytecode()
    lengths, figures = (0, 300, MAX_TEXT), []
    with tempfile.TemporaryDirectory() as name:
        folders = [Path(name, str(characters)) for characters in lengths]
        for data, characters in zip(folders, lengths, strict=True):
            asyncio.run(_fill(data, characters))
        sizes = [(data / FILE_NAME).stat().st_size / 1e6 for data in folders]
        over_http = costs(folders, starts=5, commands=40)
        in_engine = asyncio.run(_engine_milliseconds(folders))
        for characters, size, cost, alone in zip(lengths, sizes, over_http, in_engine, strict=True):
            title = f"{MAX_PENDING:,} pending, of {characters:,} characters"
            parts = [f"{what} {cost[what]:.2f} {unit}" for what, unit in UNITS.items()]
            parts += [f"a command from a button {alone:.2f} ms", f"save {size:.1f} MB"]
            figures.append(
                Figure(title if characters else "None pending", ", ".join(parts), "", True)
            )
        _lengthen_log(folders[0])
        megabytes, peak = _download_peak(folders[0])
    title = f"A guest's download of {LOG_ENTRIES:,} entries ({megabytes:.0f} MB)"
    return [*figures, Figure(title, f"peak {peak:.0f} MiB, the worker's included", "", True)]


if __name__ == "__main__":
    show(measure())
