"""A long game that is the same every time, so that any saved state can be checked against it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import msgspec

from tensionclock.engine.catalogue import AnyCommand
from tensionclock.engine.commands import Device
from tensionclock.engine.engine import Engine
from tensionclock.rules.command import Command
from tensionclock.rules.game import Game
from tensionclock.storage.opening import open_saves

_ROUND = ("add", "add_and_roll", "gain_tension", "undo", "add", "roll", "undo", "redo", "clear")


class ScriptedGame:
    """An engine that plays numbered commands, from 1, and is its own dice.

    No die shows a 1, since draws from random tables are not seeded.
    """

    def __init__(self, data: Path) -> None:
        data.mkdir(parents=True, exist_ok=True)
        self._random = Random(0)
        self.saves = open_saves(data)
        self.engine = Engine(self.saves, self, Device())

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple(self._random.randint(2, 6) for _ in range(count))

    @property
    def played(self) -> int:
        return self.saves.commands

    @property
    def game(self) -> Game:
        return self.saves.campaign.game

    async def send(self, number: int) -> None:
        self._random.seed(number)
        fields = {"type": _ROUND[(number - 1) % len(_ROUND)], "request_id": str(number)}
        command: Command = msgspec.convert(fields, AnyCommand)
        await self.engine.submit(command)

    async def until_saved(self) -> None:
        saved = asyncio.Event()
        self.engine.listen(lambda news: saved.set() if self.engine.gm_view.saved else None)
        if not self.engine.gm_view.saved:
            await saved.wait()

    async def play(self, count: int) -> None:
        for _ in range(count):
            await self.send(self.played + 1)


@asynccontextmanager
async def opened(data: Path) -> AsyncIterator[ScriptedGame]:
    session = ScriptedGame(data)
    try:
        await session.engine.open()
        yield session
    finally:
        await session.engine.close()


async def expected_states(data: Path, count: int) -> list[Game]:
    """The game after each number of commands, when nothing goes wrong."""
    async with opened(data) as session:
        states = [session.game]
        for _ in range(count):
            await session.play(1)
            states.append(session.game)
    return states
