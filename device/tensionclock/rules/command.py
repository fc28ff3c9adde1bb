"""What every command has in common, and how one is refused."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events
from tensionclock.rules.game import Game


class Refused(Exception):
    """The rules do not allow this now. Nothing has changed."""

    def __init__(self, code: str, message: str, *, private: bool = False, plain: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.plain = plain
        """For pages, where the message speaks of keys or fields."""
        self.private = private
        """The refusal itself would give a secret away, so the table must not notice it."""


class Command(
    Struct,
    frozen=True,
    kw_only=True,
    forbid_unknown_fields=True,
    omit_defaults=True,
    tag_field="type",
):
    """What a button, a browser, a script or a sensor asks of the engine."""

    request_id: Annotated[str, Meta(min_length=1, max_length=200)] | None = None


class GameCommand(Command, frozen=True):
    """A command that changes the game, as one step of its history."""

    label: ClassVar[str]
    """Names the command when it is undone. The whole table may read it."""
    from_seat: ClassVar[bool] = False
    """Whether a player may send it from a phone, for their own `character`."""

    def play(self, game: Game, dice: Dice) -> Events:
        """Change `game`, which is a draft, and tell what happened. May raise `Refused`."""
        raise NotImplementedError
