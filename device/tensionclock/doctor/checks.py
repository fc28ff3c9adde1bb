"""Every check in turn. One that breaks is a finding, and the rest go on."""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import platformdirs

from tensionclock.config import Config, load
from tensionclock.config.overrides import WiringOverrides
from tensionclock.config.starting import last_good
from tensionclock.doctor import board, parts, service, storage
from tensionclock.doctor.facts import BoxFacts
from tensionclock.doctor.findings import Finding, Findings, found, passed
from tensionclock.doctor.machine import Machine
from tensionclock.doctor.report import Report
from tensionclock.errors import Mistake

Check = Callable[[BoxFacts], Findings]

INSTALLED_CONFIG = "/etc/tensionclock/config.toml"
INSTALLED_DATA = "/var/lib/tensionclock"
ANYWHERE: tuple[Check, ...] = (board.board, storage.disk, storage.saves)
ON_A_PI: tuple[Check, ...] = (
    *(board.libraries, board.permissions, board.power, parts.pins, board.ring),
    *(parts.screen, board.sound, parts.pod, service.service, service.address),
)


def examine(machine: Machine, file: Path | None, data: Path | None) -> Report:
    etc, var = machine.path(INSTALLED_CONFIG), machine.path(INSTALLED_DATA)
    installed = os.path.lexists(etc.parent) or os.path.lexists(var)
    if file is None and os.path.lexists(etc.parent):
        file = etc
    usual = var if installed else platformdirs.user_data_path("tensionclock", appauthor=False)
    data = Path(os.path.realpath(data or usual))
    config, verdict = _configuration(file, data)
    config = WiringOverrides(config, data).apply().config
    box = BoxFacts(machine, config, data, installed and data == Path(os.path.realpath(var)))
    findings = [("configuration", verdict)]
    with closing(machine.buses):
        for check in ANYWHERE + (ON_A_PI if "Raspberry Pi" in box.model else ()):
            findings += [(check.__name__, finding) for finding in _run(check, box)]
    return Report(box, file, findings)


def _configuration(file: Path | None, data: Path) -> tuple[Config, Finding]:
    try:
        return load(file), passed(f"{file} is valid." if file else "No file: the defaults apply.")
    except Mistake as mistake:
        kept = last_good(data)
        instead = "the last good one" if kept else "the defaults"
        return kept or Config(), found("config-broken", why=mistake, instead=instead)


def _run(check: Check, box: BoxFacts) -> list[Finding]:
    findings: list[Finding] = []
    try:
        findings.extend(check(box))
    except PermissionError as error:
        findings.append(found("needs-sudo", what=error.filename or f"the {check.__name__}"))
    except Exception as error:
        findings.append(found("check-failed", why=f"{type(error).__name__}: {error}"))
    return findings
