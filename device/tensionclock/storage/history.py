"""Undo and redo: the recent states of one campaign, and where among them it stands.

Each step holds the whole game, so any one of them can be opened alone. The exception is a long
list of pending Complications, which would be repeated in up to 2,000 steps. Such a step is packed
with none, and each of its Complications is kept once, as a `Span` of the steps that have it.
"""

import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct, json, structs

from tensionclock.rules.game import Complication, Game
from tensionclock.storage.database import UNREADABLE

UNDO_DEPTH = 200
"""Public steps kept. Private ones ride along, so that they cannot shorten the box's reach."""
MAX_STEPS = 2000
SHORT_LIST = 20
SHORT_LIST_CHARACTERS = 4000
"""A pending list within both of these stays in its step."""
_STILL_PENDING = 2**62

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


class Span(Struct):
    """A Complication, as it stands in the steps from `first` up to but not including `end`."""

    complication: Complication
    first: int
    end: int = _STILL_PENDING


class Pushed(NamedTuple):
    """What a new step changed in the history."""

    step: Step
    written: list[Span]
    dropped: list[Span]


def _is_short(pending: list[Complication]) -> bool:
    few = len(pending) <= SHORT_LIST
    return few and sum(len(it.text) for it in pending) <= SHORT_LIST_CHARACTERS


@dataclass
class History:
    """The steps that undo and redo can reach, and the one at which the campaign stands."""

    steps: list[Step]
    """In order of position. The first cannot be undone."""
    cursor: int
    ceiling: int
    """How far a public redo may go."""
    spans: list[Span] = field(default_factory=list)

    @classmethod
    def starting_at(cls, game: Game) -> "History":
        history = cls([], 0, 0)
        history.append(0, "", False, game)
        return history

    def step(self, position: int) -> Step:
        return self.steps[position - self.steps[0].position]

    def game_at(self, position: int) -> Game:
        game = unpack(self.step(position).game)
        apart = (it.complication for it in self.spans if it.first <= position < it.end)
        game.pending += sorted(apart, key=lambda it: it.id)
        return game

    def readable_part(self) -> "History | None":
        """The unbroken run of readable steps around the latest such one that is not undone."""
        readable = {}
        for step in self.steps:
            with suppress(*UNREADABLE):
                unpack(step.game)
                readable[int(step.position)] = step
        first = last = at = max((it for it in readable if it <= self.cursor), default=-1)
        if at < 0:
            return None
        while first - 1 in readable:
            first -= 1
        while last + 1 in readable:
            last += 1
        steps = [readable[it] for it in range(first, last + 1)]
        return History(steps, at, min(self.ceiling, last), self.spans)

    def push(self, label: str, public: bool, game: Game) -> Pushed:
        """Add a step after the cursor, and drop those that undo and redo can no longer reach."""
        del self.steps[self.cursor - self.steps[0].position + 1 :]
        self.cursor = self.ceiling = position = self.cursor + 1
        dropped = [span for span in self.spans if span.first >= position]
        if dropped:
            self.spans = [span for span in self.spans if span.first < position]
        written = self.append(position, label, public, game)
        publics = [index for index, each in enumerate(self.steps) if index and each.public]
        if len(publics) > UNDO_DEPTH:
            del self.steps[: publics[-UNDO_DEPTH - 1]]
        del self.steps[:-MAX_STEPS]
        oldest = self.steps[0].position
        if passed := [span for span in self.spans if span.end <= oldest]:
            self.spans = [span for span in self.spans if span.end > oldest]
        return Pushed(self.steps[-1], written, dropped + passed)

    def append(self, position: int, label: str, public: bool, game: Game) -> list[Span]:
        """Add a step at the end, and give the spans that are new or have changed."""
        apart = {} if _is_short(game.pending) else {it.id: it for it in game.pending}
        packed = pack(structs.replace(game, pending=[]) if apart else game)
        self.steps.append(Step(position, label, public, packed))
        changed = []
        for span in self.spans:
            if span.end >= position:
                end = position
                if apart.get(span.complication.id) == span.complication:
                    end = _STILL_PENDING
                    del apart[span.complication.id]
                if end != span.end:
                    span.end = end
                    changed.append(span)
        new = [Span(complication, position) for complication in apart.values()]
        self.spans += new
        return changed + new

    def amend(self, **fields: object) -> Step:
        step = self.step(self.cursor)
        step = step._replace(game=pack(structs.replace(unpack(step.game), **fields)))
        self.steps[self.cursor - self.steps[0].position] = step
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
