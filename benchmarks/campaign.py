"""Whether a long campaign costs more than a short one: start, a command, undo and memory."""

import asyncio
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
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
from tensionclock.rules.complications import MAX_PENDING, Dismiss, Reveal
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


async def _play(data: Path, commands: int, *, tidy: bool) -> None:
    """A tidy GM reveals or dismisses Complications. The other rolls on until the list is full."""
    dice, saves = _Dice(1), open_saves(data)
    engine = Engine(saves, dice, Config().device())
    await engine.open()
    _batch_commits(engine._writer)
    while saves.seq < commands or not (tidy or len(engine.gm_view.pending) == MAX_PENDING):
        (kind,) = dice.choices(list(MIX), list(MIX.values()))
        if not tidy:
            kind = AddAndRoll
        elif len(engine.gm_view.pending) > dice.randrange(8):
            kind = dice.choice((Reveal, Reveal, Dismiss))
        # Half come from a browser, which names its requests.
        request_id = dice.randbytes(16).hex() if dice.random() < 0.5 else None
        try:
            await engine.submit(kind(request_id=request_id), "gm" if request_id else "box")
        except Refused:
            continue
    await engine.commit(lambda: None)
    await engine.close()


def _milliseconds(box: SimProcess, kind: str) -> float:
    body = json.encode({"type": kind, "request_id": str(time.time_ns())}).decode()
    began = time.perf_counter()
    box.command(body)
    return 1000 * (time.perf_counter() - began)


def _costs(folders: list[Path], starts: int, commands: int) -> list[dict[str, float]]:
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
        folders = [Path(name, it) for it in ("short", "long", "untidy")]
        for data, commands in zip(folders, (SHORT, length, SHORT), strict=True):
            data.mkdir()
            asyncio.run(_play(data, commands, tidy=data.name != "untidy"))
        short, long, untidy = _costs(folders, starts=1 if quick else 5, commands=40)
    figures = [
        Figure(
            f"{length:,} commands against {SHORT:,}, {what}",
            f"{long[what]:.2f} and {short[what]:.2f} {unit} ({long[what] / short[what]:.2f}×)",
            "within 1.2×",
            long[what] <= 1.2 * short[what],
        )
        for what, unit in UNITS.items()
    ]
    costs = ", ".join(f"{what} {untidy[what]:.2f} {unit}" for what, unit in UNITS.items())
    return [*figures, Figure(f"With {MAX_PENDING:,} Complications pending", costs, "", True)]


if __name__ == "__main__":
    show(measure(quick="--quick" in sys.argv))
