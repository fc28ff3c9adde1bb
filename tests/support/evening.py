"""The rules alone, played with commands as the API names them."""

from collections import deque

import msgspec
import pytest

from tensionclock.engine.catalogue import AnyCommand
from tensionclock.engine.views.player import player_view
from tensionclock.rules.command import Refused
from tensionclock.rules.game import Game
from tensionclock.rules.play import play

_COMMANDS = msgspec.json.Decoder(AnyCommand)
"""Made once: making it takes far longer than playing a command."""


def command(type, **fields):
    return _COMMANDS.decode(msgspec.json.encode({"type": type, **fields}))


class LoadedDice:
    """Shows the queued faces, and after them always the same one."""

    def __init__(self, face=4):
        self.face = face
        self.faces = deque()

    def roll(self, count):
        return tuple(self.faces.popleft() if self.faces else self.face for _ in range(count))


class Evening:
    def __init__(self):
        self.state = Game()
        self.dice = LoadedDice()

    @property
    def players(self):
        return player_view(self.state)

    def next_faces(self, *faces):
        self.dice.faces.extend(faces)

    def do(self, type, **fields):
        outcome = play(self.state, command(type, **fields), self.dice)
        self.state = outcome.game
        return outcome

    def rolled(self, type, **fields):
        """How many dice each of the command's rolls had."""
        return [roll.count for roll in self.do(type, **fields).rolls]

    def refused(self, type, **fields):
        before = msgspec.json.encode(self.state)
        with pytest.raises(Refused) as caught:
            self.do(type, **fields)
        assert msgspec.json.encode(self.state) == before
        return caught.value
