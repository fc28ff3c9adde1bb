"""Real dice: a command waits while the GM throws, and is played again with the answer."""

from typing import Annotated

import msgspec
from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import FULL, Answer, Dice, Unanswered
from tensionclock.rules.events import Events, public
from tensionclock.rules.game import Awaiting, Game
from tensionclock.rules.modes import SetScale
from tensionclock.rules.pool import Add, AddAndRoll, Clear, PassDays, PassTime, RollPool, UntilDawn
from tensionclock.rules.words import dice_words

Face = Annotated[int, Meta(ge=1, le=6)]
_Rolling = Add | AddAndRoll | Clear | PassDays | PassTime | RollPool | SetScale | UntilDawn


def ask(game: Game, command: GameCommand, unanswered: Unanswered) -> Events:
    """`game` stands as it did before the command that came to need a throw."""
    if game.awaiting:
        waiting = game.awaiting.command
    else:
        waiting = msgspec.to_builtins(msgspec.structs.replace(command, request_id=None))
    game.awaiting = Awaiting(waiting, unanswered.answers, unanswered.count)
    yield public("throw", f"Throw {dice_words(unanswered.count)}", unanswered.count)


def _awaited(game: Game) -> Awaiting:
    if game.awaiting is None:
        raise Refused("nothing_awaited", "The box is not waiting for a throw.")
    awaiting, game.awaiting = game.awaiting, None
    return awaiting


class AnswerRoll(GameCommand, frozen=True, tag="answer_roll"):
    """Say what the real dice showed: all their faces, or only whether there was any 1."""

    label = "answer a throw"
    faces: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=FULL)] | None = None
    any_one: bool | None = None

    def __post_init__(self) -> None:
        if (self.faces is None) == (self.any_one is None):
            raise ValueError("Give either `faces` or `any_one`")

    def play(self, game: Game, dice: Dice) -> Events:
        awaiting = _awaited(game)
        if self.faces and len(self.faces) != awaiting.count:
            raise Refused("wrong_count", f"Give one face for each of {dice_words(awaiting.count)}.")
        answer = Answer(self.faces, 1 in self.faces if self.faces else bool(self.any_one))
        dice.answers = (*awaiting.answers, answer)
        command: GameCommand = msgspec.convert(awaiting.command, _Rolling)
        yield from command.play(game, dice)


class CancelRoll(GameCommand, frozen=True, tag="cancel_roll"):
    """Call off the command that is waiting for a throw."""

    label = "call off a throw"

    def play(self, game: Game, dice: Dice) -> Events:
        _awaited(game)
        yield public("correction", "The throw is called off")
