"""A campaign's house rules, Watch names and calendar."""

from typing import Annotated, TypeVar

from msgspec import Meta

from tensionclock.rules.command import GameCommand
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events, kept, told
from tensionclock.rules.game import Game, RealDice, Watches
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.telling_time import MONTH_DAYS, YEAR_DAYS, date, days_gone
from tensionclock.rules.words import Name

MOST_WATCH_SETS = 50

T = TypeVar("T")
SixNames = Annotated[tuple[Name, ...], Meta(min_length=6, max_length=6)]


def given(new: T | None, old: T) -> T:
    return old if new is None else new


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
        for option in game.options.__struct_fields__:
            if (value := getattr(self, option)) is not None:
                setattr(game.options, option, value)
        game.watches = Watches(
            given(self.watch_names, game.watches.names), given(self.watch_word, game.watches.word)
        )
        yield told("settings", "Settings changed")


class SaveWatchSet(GameCommand, frozen=True, tag="save_watch_set"):
    """Keep the present Watch names under a region's name, replacing any that it had."""

    label = "save Watch names"
    name: Name

    def play(self, game: Game, dice: Dice) -> Events:
        if self.name not in game.watch_sets:
            claim(game.watch_sets, self.name, "set of Watch names", MOST_WATCH_SETS)
        game.watch_sets[self.name] = game.watches
        yield kept(f"Saved the Watch names of {self.name}")


class UseWatchSet(GameCommand, frozen=True, tag="use_watch_set"):
    """Take up a region's Watch names."""

    label = "change Watch names"
    name: Name

    def play(self, game: Game, dice: Dice) -> Events:
        game.watches = find(game.watch_sets, self.name, "set of Watch names")
        yield told("settings", "The hours go by other names here")


class RemoveWatchSet(GameCommand, frozen=True, tag="remove_watch_set"):
    """Forget a region's Watch names."""

    label = "remove Watch names"
    name: Name

    def play(self, game: Game, dice: Dice) -> Events:
        find(game.watch_sets, self.name, "set of Watch names")
        del game.watch_sets[self.name]
        yield kept(f"Removed the Watch names of {self.name}")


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
        calendar, today = game.calendar, date(game)
        calendar.shown = given(self.shown, calendar.shown)
        calendar.day_names = given(self.day_names, calendar.day_names)
        calendar.month_names = given(self.month_names, calendar.month_names)
        calendar.season_names = given(self.season_names, calendar.season_names)
        calendar.offset = (
            (given(self.year, today.year) - 1) * YEAR_DAYS
            + (given(self.month, today.month) - 1) * MONTH_DAYS
            + (given(self.day, today.day) - 1)
            - days_gone(game)
        )
        yield told("settings", "The calendar changed")
