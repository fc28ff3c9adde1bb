"""Whether a long campaign costs more than a short one: start, a command, undo and memory."""

import asyncio
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median

from msgspec import json

from benchmarks.figure import Figure, show
from benchmarks.footprint import compile_bytecode
from tensionclock.bench.footprint import SimProcess, resident_mib, simulator
from tensionclock.config import Config
from tensionclock.engine.commands import Redo, Undo
from tensionclock.engine.engine import Engine
from tensionclock.rules.command import Command, Refused
from tensionclock.rules.complications import Dismiss, Reveal
from tensionclock.rules.pool import Add, AddAndRoll, Clear, RollPool
from tensionclock.storage.database import Write
from tensionclock.storage.opening import open_saves
from tensionclock.storage.writer import SaveWriter

SHORT, LONG = 1_000, 100_000
MIX: dict[type[Command], int] = {Add: 60, AddAndRoll: 12, RollPool: 12, Clear: 3, Undo: 4, Redo: 1}
UNITS = {"start": "s", "a command": "ms", "undo": "ms", "memory": "MiB"}


class _Dice(Random):
    def roll(self, count: int) -> tuple[int, ...]:
        return tuple(self.choices(range(1, 7), k=count))


def _batch_commits(writer: SaveWriter) -> None:
    """Write the same rows, many commands to a commit."""
    save, batch = writer.save, list[Write]()

    async def gather(writes: Sequence[Write]) -> None:
        batch.extend(writes)
        if len(batch) > 5000 or not writes:
            await save(batch)
            batch.clear()

    vars(writer)["save"] = gather


@asynccontextmanager
async def open_engine(data: Path, *, batched: bool) -> AsyncIterator[Engine]:
    await asyncio.to_thread(data.mkdir, exist_ok=True)
    engine = Engine(open_saves(data), _Dice(1), Config().device())
    await engine.open()
    if batched:
        _batch_commits(engine._writer)
    yield engine
    await engine.commit(lambda: None)
    await engine.close()


async def _play(data: Path, commands: int) -> None:
    rng, played = Random(1), 0
    async with open_engine(data, batched=True) as engine:
        while played < commands:
            (kind,) = rng.choices(list(MIX), list(MIX.values()))
            if len(engine.gm_view.pending) > rng.randrange(8):
                kind = rng.choice((Reveal, Reveal, Dismiss))
            # Half come from a browser, which names its requests.
            request_id = rng.randbytes(16).hex() if rng.random() < 0.5 else None
            with suppress(Refused):
                await engine.submit(kind(request_id=request_id), "gm" if request_id else "box")
                played += 1


def _milliseconds(box: SimProcess, kind: str) -> float:
    body = json.encode({"type": kind, "request_id": str(time.time_ns())}).decode()
    began = time.perf_counter()
    box.command(body)
    return 1000 * (time.perf_counter() - began)


def costs(folders: list[Path], starts: int, commands: int) -> list[dict[str, float]]:
    """Medians for each save. The boxes take turns, so that all share the machine's noise."""
    samples: list[dict[str, list[float]]] = [defaultdict(list) for _ in folders]
    for _ in range(starts):
        with ExitStack() as stack:
            boxes = [
                (stack.enter_context(simulator(it)), samples[at]) for at, it in enumerate(folders)
            ]
            for _ in range(commands):
                for box, taken in boxes:
                    taken["a command"].append(_milliseconds(box, "add"))
                    taken["undo"].append(_milliseconds(box, "undo"))
            for box, taken in boxes:
                taken["start"].append(box.seconds)
                taken["memory"].append(resident_mib(box.process))
    return [{name: median(values) for name, values in taken.items()} for taken in samples]


def measure(*, quick: bool) -> list[Figure]:
    length = LONG // 10 if quick else LONG
    compile_bytecode()
    with tempfile.TemporaryDirectory() as name:
        folders = [Path(name, it) for it in ("short", "long")]
        for data, commands in zip(folders, (SHORT, length), strict=True):
            asyncio.run(_play(data, commands))
        short, long = costs(folders, starts=1 if quick else 5, commands=40)
    return [
        Figure(
            f"{length:,} commands against {SHORT:,}, {what}",
            f"{long[what]:.2f} and {short[what]:.2f} {unit} ({long[what] / short[what]:.2f}×)",
            "within 1.2×",
            long[what] <= 1.2 * short[what],
        )
        for what, unit in UNITS.items()
    ]


if __name__ == "__main__":
    show(measure(quick="--quick" in sys.argv))
