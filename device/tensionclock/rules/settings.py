"""A campaign's house rules, Watch names and calendar."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tensionclock.rules.command import GameCommand
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events, private, public
from tensionclock.rules.game import Game, RealDice, Watches
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.real_dice import CancelRoll
from tensionclock.rules.telling_time import MONTH_DAYS, YEAR_DAYS, date, days_gone
from tensionclock.rules.words import KnownName, Name

MAX_WATCH_SETS = 50
MAX_NOTE = 1000

SixNames = Annotated[tuple[Name, ...], Meta(min_length=6, max_length=6)]


def given_fields(command: Struct, like: Struct | type[Struct]) -> dict[str, Any]:
    """Those of `like`'s fields that the command has and does not leave out."""
    values = ((name, getattr(command, name, None)) for name in like.__struct_fields__)
    return {name: value for name, value in values if value is not None}


def set_given(target: Struct, command: Struct) -> None:
    for name, value in given_fields(command, target).items():
        setattr(target, name, value)


class Configure(GameCommand, frozen=True, tag="configure"):
    """Change the campaign's options. Those left out stay as they are."""

    label = "change settings"
    roll_twice: bool | None = None
    show_torch: bool | None = None
    delve_moves_day: bool | None = None
    real_dice: RealDice | None = None
    watch_names: SixNames | None = None
    watch_word: Name | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        set_given(game.options, self)
        old = game.watches
        game.watches = Watches(self.watch_names or old.names, self.watch_word or old.word)
        game.dark &= not self.show_torch
        yield public("settings", "Settings changed")
        if game.awaiting and self.real_dice == "off":
            yield from CancelRoll().play(game, dice)


class SaveWatchSet(GameCommand, frozen=True, tag="save_watch_set"):
    """Keep the present Watch names under a region's name, replacing any that it had."""

    label = "save Watch names"
    name: Name

    def play(self, game: Game, dice: Dice) -> Events:
        if self.name not in game.watch_sets:
            claim(game.watch_sets, self.name, "set of Watch names", MAX_WATCH_SETS)
        game.watch_sets[self.name] = game.watches
        yield private(f"Saved the Watch names of {self.name}")


class UseWatchSet(GameCommand, frozen=True, tag="use_watch_set"):
    """Take up a region's Watch names."""

    label = "change Watch names"
    name: KnownName

    def play(self, game: Game, dice: Dice) -> Events:
        game.watches = find(game.watch_sets, self.name, "set of Watch names")
        yield public("settings", "The hours go by other names here")


class RemoveWatchSet(GameCommand, frozen=True, tag="remove_watch_set"):
    """Forget a region's Watch names."""

    label = "remove Watch names"
    name: KnownName

    def play(self, game: Game, dice: Dice) -> Events:
        find(game.watch_sets, self.name, "set of Watch names")
        del game.watch_sets[self.name]
        yield private(f"Removed the Watch names of {self.name}")


class SetCalendar(GameCommand, frozen=True, tag="set_calendar"):
    """Show or hide the calendar, rename its parts, or say what today's date is."""

    label = "change the calendar"
    shown: bool | None = None
    day_names: SixNames | None = None
    month_names: Annotated[tuple[Name, ...], Meta(min_length=10, max_length=10)] | None = None
    season_names: Annotated[tuple[Name, ...], Meta(min_length=4, max_length=4)] | None = None
    year: Annotated[int, Meta(ge=1, le=99_999)] | None = None
    month: Annotated[int, Meta(ge=1, le=10)] | None = None
    day: Annotated[int, Meta(ge=1, le=MONTH_DAYS)] | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        today = date(game)
        set_given(game.calendar, self)
        game.calendar.offset = (
            ((self.year or today.year) - 1) * YEAR_DAYS
            + ((self.month or today.month) - 1) * MONTH_DAYS
            + ((self.day or today.day) - 1)
            - days_gone(game)
        )
        yield public("settings", "The calendar changed")
