"""Every command that a caller can send. A new module in `rules` is found by itself."""

import operator
from functools import reduce
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from tensionclock import rules
from tensionclock.engine import commands, sensed
from tensionclock.rules.command import Command, GameCommand

RULE_MODULES = [
    import_module(it.name) for it in walk_packages(rules.__path__, f"{rules.__name__}.")
]

COMMANDS = {
    str(found.__struct_config__.tag): found
    for module in (*RULE_MODULES, commands, sensed)
    for found in vars(module).values()
    if isinstance(found, type) and issubclass(found, Command)
    if found.__module__ == module.__name__ and found not in (Command, GameCommand)
}
"""By the name that each has in the API."""

AnyCommand: Any = reduce(operator.or_, (COMMANDS[name] for name in sorted(COMMANDS)))
SeatCommand: Any = reduce(
    operator.or_, (it for it in COMMANDS.values() if issubclass(it, GameCommand) and it.from_seat)
)
