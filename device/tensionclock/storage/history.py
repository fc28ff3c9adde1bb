"""Undo and redo: the recent states of one campaign, and where among them it stands."""

import zlib
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import json

from tensionclock.rules.game import Game

UNDO_DEPTH = 200
"""Public steps kept. Private ones ride along, so that they cannot shorten the box's reach."""
MAX_STEPS = 2000

_decode = json.Decoder(Game).decode


def pack(game: Game) -> bytes:
    return zlib.compress(json.encode(game), 1)


def unpack(packed: bytes) -> Game:
    return _decode(zlib.decompress(packed))


class Step(NamedTuple):
    """The game after one command."""

    position: int
    label: str
    public: bool
    game: bytes
    """The packed game after this step."""


@dataclass
class History:
    """The steps that undo and redo can reach, and the one at which the campaign stands."""

    steps: list[Step]
    """In order of position. The first cannot be undone."""
    cursor: int
    ceiling: int
    """How far a public redo may go."""

    @classmethod
    def starting_at(cls, game: Game, position: int = 0) -> "History":
        return cls([Step(position, "", False, pack(game))], position, position)

    def step(self, position: int) -> Step:
        return self.steps[position - self.steps[0].position]

    def push(self, label: str, public: bool, game: Game) -> Step:
        del self.steps[self.cursor - self.steps[0].position + 1 :]
        self.cursor = self.ceiling = self.cursor + 1
        step = Step(self.cursor, label, public, pack(game))
        self.steps.append(step)
        publics = [index for index, each in enumerate(self.steps) if index and each.public]
        if len(publics) > UNDO_DEPTH:
            del self.steps[: publics[-UNDO_DEPTH - 1]]
        del self.steps[:-MAX_STEPS]
        return step

    def to_undo(self, public: bool = False) -> tuple[Step, int] | None:
        """The step that an undo would name, and the position that it would leave."""
        for position in range(self.cursor, self.steps[0].position, -1):
            if (step := self.step(position)).public or not public:
                return step, position - 1
        return None

    def to_redo(self, public: bool = False) -> tuple[Step, int] | None:
        """As `to_undo`. A public redo brings along the private steps that follow it."""
        last = self.ceiling if public else self.steps[-1].position
        for position in range(self.cursor + 1, last + 1):
            if (step := self.step(position)).public or not public:
                while public and position < last and not self.step(position + 1).public:
                    position += 1
                return step, position
        return None

    def move_to(self, position: int) -> None:
        self.cursor = position
        self.ceiling = max(self.ceiling, position)
