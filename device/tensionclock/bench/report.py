"""Runs the measurements, and words them."""

import asyncio
import json
import platform
import tempfile
from pathlib import Path
from typing import Any

from tensionclock.app.launch import default_data
from tensionclock.bench import footprint, latency
from tensionclock.errors import Mistake

_WORDS = """\
Press to light    p50 {press_to_light_ms[p50]} ms, p99 {press_to_light_ms[p99]} ms
Release to saved  p50 {release_to_saved_ms[p50]} ms, p99 {release_to_saved_ms[p99]} ms
Resident memory   {rss_mib} MiB
CPU at idle       {idle_cpu_percent}%
Ready after       {ready_s} s
{samples} samples on {machine}, Python {python}"""


def scratch() -> tempfile.TemporaryDirectory[str]:
    """On the disk that holds the saves: the system's temporary folder is often in memory."""
    folder = default_data()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return tempfile.TemporaryDirectory(prefix="bench-", dir=folder)
    except OSError as error:
        raise Mistake(f"Cannot write in {folder}: {error.strerror}. Check its owner.") from error


def report(samples: int, idle_seconds: float, as_json: bool) -> str:
    figures: dict[str, Any] = {}
    with scratch() as folder:
        figures |= asyncio.run(latency.measure(Path(folder, "latency"), samples))
        figures |= footprint.measure(Path(folder, "footprint"), idle_seconds)
    figures |= {"samples": samples, "machine": platform.machine()}
    figures |= {"python": platform.python_version()}
    return json.dumps(figures, indent=2) if as_json else _WORDS.format(**figures)
