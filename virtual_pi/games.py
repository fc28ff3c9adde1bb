"""A small game with secrets in it, in terms that every version understands."""

from typing import Any

from virtual_pi.machine import Machine


def play_a_little(machine: Machine) -> dict[str, Any]:
    for command in (
        {"type": "new_campaign", "name": "Saltmarsh"},
        *[{"type": "add"}] * 8,
        {"type": "roll"},
    ):
        machine.ask("/api/commands", command)
    return standing(machine)


def standing(machine: Machine) -> dict[str, Any]:
    view = machine.ask("/api/gm/state")
    return {
        **{key: view[key] for key in ("dice", "moment", "campaigns", "undo", "saved", "notice")},
        "faces": view["last_roll"]["faces"],
        "pending": [it["text"] for it in view["pending"]],
    }
