"""What the panel is told besides the player view."""

from msgspec import Struct

from tensionclock.engine.commands import Device
from tensionclock.engine.sensed import Sensed
from tensionclock.rules.dice import Roll
from tensionclock.rules.game import Complication, Game, RealDice


class BoxStatus(Struct, frozen=True):
    """Facts about the box. No secret can move any of them."""

    device: Device
    campaign: str
    campaigns: tuple[str, ...]
    saving: bool = True
    sensed: Sensed = Sensed()
    real_dice: RealDice = "off"


class Peek(Struct, frozen=True):
    """The one way in which a secret reaches the panel."""

    last_roll: Roll | None
    pending: tuple[str, ...]
    """A line for each pending Complication, oldest first."""


def _line(waiting: Complication) -> str:
    drawn = ": ".join(filter(None, (waiting.tier, waiting.text)))
    return "Overdue. " * waiting.overdue + (drawn or f"{waiting.cause}, {waiting.when}")


def peek(game: Game) -> Peek:
    return Peek(game.last_roll, tuple(map(_line, game.pending)))
