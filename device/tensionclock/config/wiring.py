"""Converts between the configuration and the `Wiring` that the self-test works on."""

from collections.abc import Mapping
from typing import Any

import msgspec

from tensionclock.config.checks import check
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
        lamp_pin=config.lamp.pin,
    )


def _values(wiring: Wiring) -> dict[str, Any]:
    return {f"buttons.{button}": wiring.pins[button] for button in Button} | {
        "ring.first": wiring.top,
        "ring.direction": "clockwise" if wiring.clockwise else "counterclockwise",
        "ring.order": wiring.order,
        "screen.rotate": 180 if wiring.upside_down else 0,
    }


def keys_to_change(config: Config, wiring: Wiring) -> dict[str, Any]:
    """The keys that must change for the configuration to fit the wiring."""
    present = _values(wiring_of(config))
    return {key: value for key, value in _values(wiring).items() if value != present[key]}


def set_values(sections: Any, values: Values) -> Any:
    """Put each value into its section, of a dictionary or a TOML document, and return that."""
    for key, value in values.items():
        section, name = key.split(".")
        sections.setdefault(section, {})[name] = value
    return sections


def with_values(config: Config, values: Values) -> Config:
    config = msgspec.convert(set_values(msgspec.to_builtins(config), values), Config)
    check(config)
    return config
