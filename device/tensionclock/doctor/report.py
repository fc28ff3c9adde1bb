"""The findings, for a person to read or for a maintainer to be sent."""

import json
import platform
import re
import sqlite3
import textwrap
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

import click
import msgspec

from tensionclock.doctor.facts import BoxFacts
from tensionclock.doctor.findings import Finding
from tensionclock.rules.words import counted

PACKAGES = (
    *("tensionclock", "gpiozero", "lgpio", "adafruit-lgpio", "gpiod", "adafruit-blinka"),
    *("adafruit-circuitpython-neopixel-spi", "luma.oled", "miniaudio", "pyserial", "aiohttp"),
)
COLOURS = {"ok": "green", "note": "cyan", "warning": "yellow", "fatal": "red"}
MARGIN = " " * 9


@dataclass
class Report:
    """Every finding of one run, as text or as JSON."""

    facts: BoxFacts
    file: Path | None
    findings: list[tuple[str, Finding]]
    """Each with the name of its check."""

    @property
    def ok(self) -> bool:
        return all(finding.level != "fatal" for _, finding in self.findings)

    def as_text(self) -> str:
        lines = []
        for check, (code, level, message, remedy) in self.findings:
            label = click.style(level.ljust(len(MARGIN)), fg=COLOURS[level])
            if level == "ok":
                lines.append(f"{label}{check}: {message}")
            else:
                lines.append(f"{label}{check}: {message} [{code}]")
                lines.append(textwrap.indent(remedy, MARGIN))
        count = Counter(finding.level for _, finding in self.findings)
        warnings = counted(count["warning"], "warning")
        lines += ["", f"{count['fatal'] or 'Nothing'} fatal, {warnings}."]
        return "\n".join(lines).encode(errors="replace").decode()

    def as_json(self) -> str:
        return json.dumps(self.as_dict(), indent=2)

    def as_dict(self) -> dict[str, Any]:
        facts, versions = self.facts, {"python": platform.python_version()}
        versions["sqlite"] = sqlite3.sqlite_version
        for name in PACKAGES:
            with suppress(metadata.PackageNotFoundError):
                versions[name] = metadata.version(name)
        kernel, processor = facts.machine.uname()
        system = re.search(r'PRETTY_NAME="(.*)"', facts.machine.read("/etc/os-release"))
        wiring = ("buttons", "ring", "screen", "sound")
        return {
            "ok": self.ok,
            "board": {
                "model": facts.model or None,
                "processor": processor,
                "kernel": kernel,
                "system": system and system[1],
            },
            "versions": versions,
            "config_file": self.file and str(self.file),
            "data": str(facts.data),
            "config": {name: msgspec.to_builtins(getattr(facts.config, name)) for name in wiring},
            "findings": [{"check": check, **each._asdict()} for check, each in self.findings],
        }
