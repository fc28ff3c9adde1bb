"""Between the configuration and what the self-test finds."""

from collections.abc import Mapping
from typing import Any

import msgspec

from tensionclock.config.checks import check
from tensionclock.config.keys import spell
from tensionclock.config.sections import Config
from tensionclock.panel.self_test.steps import Wiring
from tensionclock.signals import Button

Values = Mapping[str, Any]
"""By dotted key."""


def wiring_of(config: Config) -> Wiring:
    ring = config.ring
    return Wiring(
        pins={button: config.buttons.pin(button) for button in Button},
        pixels=tuple(sorted(ring.layout())),
        top=ring.layout()[0],
        clockwise=ring.direction == "clockwise",
        order=ring.order,
        upside_down=config.screen.rotate == 180,
        ring_pin=ring.pin,
        has_screen=config.screen.driver != "none",
        sound=config.sound.output,
    )


def _values(wiring: Wiring) -> dict[str, Any]:
    return {f"buttons.{button}": wiring.pins[button] for button in Button} | {
        "ring.first": wiring.top,
        "ring.direction": "clockwise" if wiring.clockwise else "counterclockwise",
        "ring.order": wiring.order,
        "screen.rotate": 180 if wiring.upside_down else 0,
    }


def needed(config: Config, wiring: Wiring) -> dict[str, Any]:
    """The keys that must change for the configuration to fit the wiring."""
    present = _values(wiring_of(config))
    return {key: value for key, value in _values(wiring).items() if value != present[key]}


def changed(config: Config, values: Values) -> Config:
    sections = msgspec.to_builtins(config)
    for key, value in values.items():
        section, name = key.split(".")
        sections[section][name] = value
    config = msgspec.convert(sections, Config)
    check(config)
    return config


def as_toml(values: Values) -> str:
    sections: dict[str, str] = {}
    for key, value in values.items():
        section, name = key.split(".")
        sections.setdefault(section, f"[{section}]\n")
        sections[section] += f"{name} = {spell(key, value)}\n"
    return "\n".join(sections.values())
