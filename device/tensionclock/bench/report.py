"""Runs the measurements, and formats them."""

import asyncio
import json
import platform
import tempfile
from pathlib import Path

from tensionclock.bench import footprint, latency
from tensionclock.errors import UserError
from tensionclock.locations import default_data

_TEMPLATE = """\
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
        raise UserError(f"Cannot write in {folder}: {error.strerror}. Check its owner.") from error


def report(samples: int, idle_seconds: float, as_json: bool) -> str:
    with scratch() as folder:
        spans = asyncio.run(latency.measure(Path(folder, "latency"), samples))
        costs = footprint.measure(Path(folder, "footprint"), idle_seconds)
    about = {"samples": samples, "machine": platform.machine(), "python": platform.python_version()}
    figures = {**spans, **costs, **about}
    return json.dumps(figures, indent=2) if as_json else _TEMPLATE.format(**figures)
