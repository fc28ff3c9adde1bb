"""The little that a player's phone may do from its seat."""

from collections import Counter

from msgspec import structs

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import D6
from tensionclock.rules.game import Game
from tensionclock.rules.party.breaks import AnswerBreak, DropAsk
from tensionclock.rules.play import play
from tensionclock.rules.ready.points import AskConsent
from tensionclock.storage.history import UNDO_DEPTH
from tensionclock.storage.saves import Saves

MOVES_EACH = 40
MOVES_IN_ALL = 150
"""Between two of the GM's moves. Fewer than undo keeps, so phones cannot push the last one out."""


class Unseated(Refused):
    """The phone has no seat."""

    def __init__(self) -> None:
        super().__init__("no_seat", "This phone has no seat. Claim a character first.")


class NotYours(Refused):
    """The command is the GM's to send, or another character's."""

    def __init__(self) -> None:
        super().__init__("not_yours", "A seat plays only its own character. Ask the GM.")


def as_from_seat(command: GameCommand) -> GameCommand:
    """Only the GM turns a request down, so one that a seat drops is withdrawn."""
    return structs.replace(command, withdrawn=True) if isinstance(command, DropAsk) else command


def _withdraws(command: GameCommand, game: Game) -> bool:
    if isinstance(command, AskConsent) and not command.amount:
        group = game.ready.groups.get(command.group)
        return group is not None and command.character in group.asks
    return isinstance(command, DropAsk) and command.character in game.party.asks


class SeatRules:
    """Checks a seat's command before it runs."""

    def __init__(self, saves: Saves, dice: D6) -> None:
        self._saves, self._dice = saves, dice
        self.moves: Counter[str] = Counter()
        """Each seat's, since the GM's last public one."""

    def require_own(self, id: str, command: GameCommand) -> None:
        seat = next((it for it in self._saves.seats.seated.values() if it.id == id), None)
        if seat is None:
            raise Unseated
        # A lucky break is offered to the whole party, so its answer names nobody.
        own = (
            isinstance(command, AnswerBreak) or getattr(command, "character", "") == seat.character
        )
        if not (command.from_seat and own):
            raise NotYours

    def require_allowed_now(self, id: str, command: GameCommand) -> None:
        game, moves = self._saves.campaign.game, self.moves.total()
        # A request can be taken back past the limits, as long as undo has room.
        excused = _withdraws(command, game) and moves < UNDO_DEPTH - 1
        if not excused and (self.moves[id] >= MOVES_EACH or moves >= MOVES_IN_ALL):
            raise Refused("gm_first", "That is many moves in a row. Wait for the GM's.")
        # Naming something hidden gets the refusal that a game without it would give.
        everyone = game.ready.characters.items()
        characters = {key: it for key, it in everyone if it.shown and not it.key_secret}
        groups = {key: it for key, it in game.ready.groups.items() if game.ready.shown(*it.members)}
        group, spender = getattr(command, "group", None), getattr(command, "spender", None)
        if group not in (None, *groups) or spender not in (None, *characters):
            public = structs.replace(game.ready, characters=characters, groups=groups)
            play(structs.replace(game, ready=public), command, self._dice)
            raise NotYours
