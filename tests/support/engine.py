"""An engine on real SQLite, called without `await`."""

import asyncio
import gzip

from tensionclock.engine.commands import Device
from tensionclock.engine.engine import Engine
from tensionclock.rules.command import Refused
from tensionclock.storage.opening import open_saves
from tests.support.evening import LoadedDice, command


def unzipped(log_file):
    text = gzip.decompress(log_file.packed)
    assert len(text) == log_file.size
    return text


class EngineVerbs:
    """Test verbs for anything with an `engine`, its `dice` and a way to `run` coroutines."""

    def next_faces(self, *faces):
        self.dice.faces.extend(faces)

    def do(self, type, caller="gm", **fields):
        return self.run(self.engine.submit(command(type, **fields), caller))

    def attempt(self, type, **fields):
        """The rolls, or None if the command is refused."""
        try:
            return self.do(type, **fields)
        except Refused:
            return None

    @property
    def gm(self):
        return self.engine.gm_view

    @property
    def players(self):
        return self.engine.player_view

    @property
    def state(self):
        return self.engine._saves.campaign.game


class OpenEngine(EngineVerbs):
    def __init__(self, folder, dice=None):
        self.folder = folder
        self.dice = dice or LoadedDice()
        self._loop = asyncio.new_event_loop()
        self.run = self._loop.run_until_complete
        self._open()

    def _open(self):
        self.saves = open_saves(self.folder)
        self.engine = Engine(self.saves, self.dice, Device())
        self.run(self.engine.open())

    def restart(self):
        self.run(self.engine.close())
        self._open()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.run(self.engine.close())
        self._loop.close()
