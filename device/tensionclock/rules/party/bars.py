"""Progress bars: the party's plots and the antagonists' schemes."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice, Roll
from tensionclock.rules.events import Event, Events, private, public
from tensionclock.rules.game import Game
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.party.state import Bar, BarSide
from tensionclock.rules.party.tension import in_use, pay
from tensionclock.rules.settings import set_given
from tensionclock.rules.words import Key, Name, counted

MAX_BARS = 50
FORTUNES = ("Bad", "Partial", "Success", "Critical")
"""By the number of boxes that each marks."""

Size = Annotated[int, Meta(ge=1, le=100)]
FortuneDice = Annotated[int, Meta(ge=0, le=10)]


def fortune(faces: tuple[int, ...], dice: int) -> int:
    """The boxes earned. With no dice, `faces` are two, of which the lower counts."""
    if dice and faces.count(6) > 1:
        return 3
    best = max(faces) if dice else min(faces)
    return 2 if best == 6 else 1 if best >= 4 else 0


def mark(bar: Bar, boxes: int) -> Events:
    if not bar.full and boxes:
        bar.marked = min(bar.marked + boxes, bar.size)
        yield _progress(bar)


def _progress(bar: Bar) -> Event:
    size = 0 if bar.size_hidden and not bar.full else bar.size
    if bar.full:
        words = f"{bar.name}: complete"
    else:
        words = f"{bar.name}: " + (f"{bar.marked} of {size}" if size else f"{bar.marked} marked")
    return public("bar_full" if bar.full else "bar", words, bar.marked, of=size, name=bar.name)


def _open_bar(game: Game, key: str) -> Bar:
    bar = find(in_use(game).bars, key, "bar")
    if bar.full:
        raise Refused("bar_full", f"{bar.name} is complete, and takes no more.")
    return bar


def _try_fortune(bar: Bar, count: int, dice: Dice) -> Events:
    faces = dice.roll(count or 2)
    boxes, roll = fortune(faces, count), Roll(len(faces), faces, complication=False, secret=False)
    words = f"{FORTUNES[boxes]}: {counted(boxes, 'box', 'boxes')} for {bar.name}"
    yield public("fortune", words, boxes, roll, name=bar.name)
    yield from mark(bar, boxes)


class AddBar(GameCommand, frozen=True, tag="add_bar"):
    """Start a plot of the party's, or an antagonist's bar."""

    label = "add a bar"
    bar: Key
    name: Name
    size: Size
    side: BarSide
    size_hidden: bool = False

    def play(self, game: Game, dice: Dice) -> Events:
        bars = in_use(game).bars
        claim(bars, self.bar, "bar", MAX_BARS)
        bars[self.bar] = Bar(self.name, self.size, self.side, self.size_hidden)
        yield _progress(bars[self.bar])


class EditBar(GameCommand, frozen=True, tag="edit_bar"):
    """Rename a bar, resize it, correct its marks, or hide or show its size."""

    label = "change a bar"
    bar: Key
    name: Name | None = None
    size: Size | None = None
    marked: Annotated[int, Meta(ge=0, le=100)] | None = None
    size_hidden: bool | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        bar = find(game.party.bars, self.bar, "bar")
        before = _progress(bar), bar.size_hidden
        set_given(bar, self)
        if (self.marked or 0) > bar.size:
            boxes = counted(bar.size, "box", "boxes")
            raise Refused("too_many", f"{bar.name} has {boxes}. Mark {bar.size} at most.")
        bar.marked = min(bar.marked, bar.size)
        if before == (_progress(bar), bar.size_hidden):
            yield private(f"{bar.name} has {counted(bar.size, 'box', 'boxes')}")
        else:
            yield _progress(bar)


class RemoveBar(GameCommand, frozen=True, tag="remove_bar"):
    """Put a bar away."""

    label = "remove a bar"
    bar: Key

    def play(self, game: Game, dice: Dice) -> Events:
        find(game.party.bars, self.bar, "bar")
        yield public("party", f"{game.party.bars.pop(self.bar).name} is put away")


class MarkBar(GameCommand, frozen=True, tag="mark_bar"):
    """Mark boxes, as time passes. Marks stop at the bar's size."""

    label = "mark a bar"
    bar: Key
    boxes: Size

    def play(self, game: Game, dice: Dice) -> Events:
        bar = find(game.party.bars, self.bar, "bar")
        game.party.on |= not bar.full
        yield from mark(bar, self.boxes)


class PushPlot(GameCommand, frozen=True, tag="push_plot"):
    """The party pays 1 Tension for a fortune roll on one of its plots."""

    label = "push a plot"
    bar: Key
    dice: FortuneDice = 1

    def play(self, game: Game, dice: Dice) -> Events:
        bar = _open_bar(game, self.bar)
        if bar.side != "party":
            raise Refused("not_a_plot", "The party can push only its own plots.")
        yield from pay(game.party, 1, f"a push for {bar.name}")
        yield from _try_fortune(bar, self.dice, dice)


class RollFortune(GameCommand, frozen=True, tag="roll_fortune"):
    """The GM's own fortune roll for any bar. It costs nothing."""

    label = "fortune roll"
    bar: Key
    dice: FortuneDice = 1

    def play(self, game: Game, dice: Dice) -> Events:
        yield from _try_fortune(_open_bar(game, self.bar), self.dice, dice)
