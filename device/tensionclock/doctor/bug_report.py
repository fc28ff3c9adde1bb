"""The doctor as the running box calls it: `python -m` this, with a `Playing` on standard input.

It prints the findings for the console, and a report that may be sent to a stranger. Nothing is
searched for secrets. Instead, text gets into the report only if it is known to be harmless: no save
is read, `box/recent_log.py` keeps no values, and the configuration's free text is hidden.
"""

import sys
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import Struct, inspect

from tensionclock.box.playing import Playing
from tensionclock.box.recent_log import HIDDEN
from tensionclock.doctor.checks import check_in_play
from tensionclock.doctor.findings import Level
from tensionclock.doctor.machine import Machine

HARMLESS_KEYS = ("sound.device", "web.host")


def examine(machine: Machine, playing: Playing) -> dict[str, Any]:
    file = None if playing.config_file is None else Path(playing.config_file)
    report = check_in_play(machine, file, playing).as_dict()
    findings = sorted(report["findings"], key=lambda it: -get_args(Level).index(it["level"]))
    report |= {
        "simulated": playing.simulated,
        "uptime_s": playing.uptime_s,
        "config": _shareable(playing.config),
        # This remedy quotes the file, whose mistake may be in a password.
        "findings": [
            it | {"remedy": HIDDEN} if it["code"] == "config-broken" else it for it in findings
        ],
        "wifi": {"state": playing.wifi, "problem": playing.wifi_problem},
        "log": playing.log,
    }
    return {"findings": findings, "report": report}


def _shareable(section: Struct, prefix: str = "") -> dict[str, object]:
    """Numbers, switches, choices and defaults. A key that is added later is hidden by itself."""
    described = inspect.type_info(type(section))
    assert isinstance(described, inspect.StructType)
    shown: dict[str, object] = {}
    for field in described.fields:
        key, value = prefix + field.name, getattr(section, field.name)
        if isinstance(value, Struct):
            shown[field.name] = _shareable(value, f"{key}.")
        elif not value or value == field.default or _is_harmless(key, value, field.type):
            shown[field.name] = value
        else:
            shown[field.name] = HIDDEN
    return shown


def _is_harmless(key: str, value: object, kind: inspect.Type) -> bool:
    choice = isinstance(getattr(kind, "type", kind), inspect.LiteralType)
    values = value if isinstance(value, tuple) else (value,)
    numbers = all(isinstance(each, int | float) for each in values)
    device = key == "pod.port" and "://" not in str(value)
    return choice or numbers or device or key in HARMLESS_KEYS


if __name__ == "__main__":
    asked = msgspec.json.decode(sys.stdin.buffer.read(), type=Playing)
    sys.stdout.buffer.write(msgspec.json.encode(examine(Machine(), asked)))
