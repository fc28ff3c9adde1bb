"""The GM's pending list. All of it is private, except a reveal."""

from bisect import insort
from typing import Any

from msgspec.structs import asdict, replace

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice, Draw, Roll
from tensionclock.rules.events import Event, Events, News, private
from tensionclock.rules.game import Complication, Game
from tensionclock.rules.places import draw_from, table_in_use
from tensionclock.rules.telling_time import moment
from tensionclock.rules.words import MAX_TEXT, Headline, Key, Text

MAX_PENDING = 1000
MAX_DISMISSED = 3


def arise(game: Game, roll: Roll, cause: str, drawn: Draw | None) -> Events:
    game.hits += 1
    complication = Complication(game.hits, roll, cause, moment(game))
    game.pending.append(complication)
    if drawn:
        yield from _take(game, complication, drawn)
    # Refusing the roll instead would tell the table how full the list is.
    if len(game.pending) > MAX_PENDING:
        oldest = game.pending.pop(0)
        yield private(f"The Complication from {oldest.when} lapsed: {MAX_PENDING} were waiting")


def _change(game: Game, complication: Complication, **fields: Any) -> None:
    game.pending[game.pending.index(complication)] = Complication(**asdict(complication) | fields)


def _take(game: Game, complication: Complication, drawn: Draw) -> Events:
    source = f"{drawn.total} on {drawn.table}" + ("" if drawn.text else ", a gap")
    _change(
        game, complication, tier=drawn.tier, text=drawn.text, headline=drawn.headline, source=source
    )
    yield private(f"Drew {source}" + (f": {drawn.text}" if drawn.text else ""))


def wait_through_a_clear(game: Game) -> None:
    game.pending = [it if it.overdue else replace(it, overdue=True) for it in game.pending]


def _pending(game: Game, wanted: int | None) -> Complication:
    for complication in game.pending:
        if wanted in (None, complication.id):
            return complication
    message = "No Complication is pending." if wanted is None else "That one is not pending."
    raise Refused("nothing_pending", message, private=True)


class Reveal(GameCommand, frozen=True, tag="reveal"):
    """Tell the table of a Complication: the oldest, unless one is named."""

    label = "reveal"
    id: int | None = None
    with_text: bool = False
    """Players read its text too. Otherwise the telling is left to the GM."""

    def play(self, game: Game, dice: Dice) -> Events:
        complication = _pending(game, self.id)
        game.pending.remove(complication)
        game.last_revealed = complication
        shown = (self.with_text and complication.text) or "Something goes wrong"
        withheld = bool(complication.text) and not self.with_text
        account = f"Revealed: {complication.text or shown}"
        yield Event(account, News("reveal", shown), withheld=withheld)


class Dismiss(GameCommand, frozen=True, tag="dismiss"):
    """Drop a Complication unseen: the oldest, unless one is named."""

    label = "dismiss"
    id: int | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        complication = _pending(game, self.id)
        game.pending.remove(complication)
        game.dismissed = [*game.dismissed, complication][-MAX_DISMISSED:]
        yield private(f"Dismissed the Complication from {complication.when}")


class BringBack(GameCommand, frozen=True, tag="bring_back"):
    """Make the latest dismissal pending again. The last three can be, until the next roll."""

    label = "bring back a Complication"

    def play(self, game: Game, dice: Dice) -> Events:
        if not game.dismissed:
            message = "Nothing has been dismissed since the last roll."
            raise Refused("nothing_dismissed", message, private=True)
        complication = game.dismissed.pop()
        insort(game.pending, complication, key=lambda it: it.id)
        yield private(f"Brought back the Complication from {complication.when}")


class EditComplication(GameCommand, frozen=True, tag="edit_complication"):
    """Write a pending Complication's text."""

    label = "edit a Complication"
    text: Text
    id: int | None = None
    headline: Headline = ""
    """Left empty, the text's opening serves."""

    def play(self, game: Game, dice: Dice) -> Events:
        _change(game, _pending(game, self.id), text=self.text, headline=self.headline.strip())
        yield private(f"Rewrote a Complication: {self.text}")


class DrawAgain(GameCommand, frozen=True, tag="draw_again"):
    """Draw a pending Complication afresh, from the table in use or from the one named."""

    label = "draw again"
    id: int | None = None
    table: Key | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        complication = _pending(game, self.id)
        drawn = dice.draw(self.table or table_in_use(game))
        if drawn is None:
            raise Refused("no_table", "There is no table to draw from. Choose one.", private=True)
        yield from _take(game, complication, drawn)


class DrawTable(GameCommand, frozen=True, tag="draw_table"):
    """Draw from any table, for the GM's eyes. Nothing joins the pending list."""

    label = "draw from a table"
    table: Key

    def play(self, game: Game, dice: Dice) -> Events:
        drawn = game.last_draw = draw_from(dice, self.table)
        yield private(f"Drew {drawn.total} on {drawn.table}: {drawn.text or 'a gap'}")


class MergeComplications(GameCommand, frozen=True, tag="merge_complications"):
    """Fold `other` into `id`, to make one worse Complication."""

    label = "merge Complications"
    id: int
    other: int

    def play(self, game: Game, dice: Dice) -> Events:
        first, second = _pending(game, self.id), _pending(game, self.other)
        if first is second:
            raise Refused("same", "Choose two different Complications.", private=True)
        text = "\n".join(filter(None, (first.text, second.text)))
        if len(text) > MAX_TEXT:
            message = f"Together they pass {MAX_TEXT:,} characters. Shorten one first."
            raise Refused("too_long", message, private=True)
        game.pending.remove(second)
        _change(
            game,
            first,
            text=text,
            overdue=first.overdue or second.overdue,
            tier=_both(first.tier, second.tier),
            cause=_both(first.cause, second.cause),
            source=_both(first.source, second.source),
        )
        yield private(f"Merged the Complications from {first.when} and {second.when}")


def _both(first: str, second: str) -> str:
    return " + ".join(dict.fromkeys(filter(None, f"{first} + {second}".split(" + "))))
