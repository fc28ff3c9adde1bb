"""Whatever is fed to a parser gives a usable result or a clear error, within caps."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from msgspec import json

from reliability.fuzzing.child import CPU_SECONDS, MEMORY_MIB, FuzzSummary
from reliability.fuzzing.random_games import KINDS
from reliability.harness import require

SIZES = {
    "worst_cases": (0, 1),
    "commands": (10, 150),
    "table_files": (800, 10_000),
    "workbook_files": (20, 400),
    "campaigns": (120, 1500),
    "setups": (15, 150),
    "configurations": (300, 6000),
    "traces": (150, 2000),
    "formulas": (500, 5000),
    "linked_entries": (150, 3000),
    "pod_lines": (500, 5000),
}
"""How many inputs each target gets: small, and full. The worst cases are a fixed list."""


def _fuzz(folder: Path, seed: int, name: str, size: int) -> FuzzSummary:
    (own := folder / name).mkdir()
    child = subprocess.run(
        [sys.executable, "-m", "reliability.fuzzing.child", own, str(seed), name, str(size)],
        cwd=Path(__file__).parents[1],
        capture_output=True,
        check=False,
    )
    require(not child.returncode, f"{name} ended with {child.returncode}: {child.stderr[-1500:]!r}")
    summary = json.decode(child.stdout, type=FuzzSummary)
    require(not summary.faults, f"{name}: " + "\n".join(map(", on ".join, summary.faults.items())))
    require(summary.results, f"{name}: every input was refused, so nothing behind them was tried")
    return summary


def run(folder: Path, *, full: bool, seed: int) -> list[str]:
    with ThreadPoolExecutor(2) as pool:
        found = pool.map(lambda name: _fuzz(folder, seed, name, SIZES[name][full]), SIZES)
        summaries = dict(zip(SIZES, found, strict=True))
    played = summaries.pop("commands").played
    never = sorted(KINDS.keys() - played.keys())
    return [
        f"Each input may take {CPU_SECONDS} s of CPU, in a process of {MEMORY_MIB} MiB.",
        *(
            f"{name.replace('_', ' ').capitalize()}: {it.results:,} usable results, "
            f"{it.mistakes:,} clear errors; the slowest took {it.slowest:.2f} s."
            for name, it in summaries.items()
        ),
        f"{sum(played.values()):,} random commands, of {len(played)} kinds out of {len(KINDS)}, "
        "left a sound game and told no secret.",
        *([f"Always refused: {', '.join(never)}."] if full and never else []),
    ]
