"""Whether a game from a file is one that the rules could have made."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import json

from tensionclock.engine.catalogue import COMMANDS, RULE_MODULES
from tensionclock.engine.commands import Device
from tensionclock.engine.system_dice import SystemDice
from tensionclock.engine.views.box import BoxStatus, peek
from tensionclock.engine.views.gm import gm_view
from tensionclock.engine.views.player import player_view
from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.game import Game
from tensionclock.rules.play import play
from tensionclock.rules.real_dice import AnswerRoll
from tensionclock.storage.database import Database
from tensionclock.storage.saves import Saves

_INVARIANTS = [it.invariants for it in RULE_MODULES if it.__name__.endswith(".invariants")]
_HUGE = re.compile(rb"(?<![\d.])\d{16}")
"""Sixteen digits before any decimal point: more than a browser can count exactly."""
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"')


class InvalidGame(Exception):
    """No rule could have made this game. The text completes "it has …"."""


def _bare_commands() -> Iterator[GameCommand]:
    for command in COMMANDS.values():
        if issubclass(command, GameCommand):
            with suppress(TypeError, ValueError):
                yield command()


class GameChecker:
    """Checks a game against the invariants, and that it can be shown and played."""

    def __init__(self) -> None:
        self._saves = Saves(Database(Path()), None)
        """In memory only, for the GM view to be built from."""

    def check(self, game: Game, *, thoroughly: bool = False) -> None:
        """Raises `InvalidGame`. Thoroughly, it also tries every command that needs no fields."""
        for holds, fault in (each for invariants in _INVARIANTS for each in invariants(game)):
            if not holds:
                raise InvalidGame(fault)
        encoded = json.encode(game)
        if _HUGE.search(encoded) and _HUGE.search(_STRING.sub(b"", encoded)):
            raise InvalidGame("a number that is too large")
        commands = [*_bare_commands()] if thoroughly else []
        if game.awaiting:
            commands.append(AnswerRoll(any_one=True))
        try:
            self._show(game)
            for command in commands:
                with suppress(Refused):
                    self._show(play(game, command, SystemDice()).game)
        except Exception as error:
            raise InvalidGame("a game that cannot be played") from error

    def _show(self, game: Game) -> None:
        self._saves.campaign.game = game
        status = BoxStatus(Device(), self._saves.name, ())
        json.encode((player_view(game), gm_view(self._saves, status), peek(game)))
