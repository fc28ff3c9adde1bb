"""Which table a hit draws from: the place's, or the scale's. Players learn none of it."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events, private
from tensionclock.rules.game import Game, Place
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.words import Key, KnownName, Name

MAX_PLACES = 100

TableScale = Annotated[
    str, Meta(pattern="^(pool|minutes|hours|days|daily|delve)$", description="A scale, or pool")
]


def table_in_use(game: Game) -> str | None:
    """The present place's table, or else the present scale's."""
    if game.place is not None:
        return game.places[game.place].table
    return game.scale_tables.get(game.scale or game.mode)


def _table_name(dice: Dice, table: str | None) -> str:
    """Refuses a table that the box does not have."""
    if table is None:
        return "no table"
    if (drawn := dice.draw(table)) is None:
        message = f'There is no table "{table}". Save it first.'
        plain = "That table is no longer there. Choose another."
        raise Refused("not_found", message, private=True, plain=plain)
    return drawn.table


class ChooseTable(GameCommand, frozen=True, tag="choose_table"):
    """Choose the table that a scale draws from while the party is in no named place."""

    label = "choose a table"
    scale: TableScale
    table: Key | None

    def play(self, game: Game, dice: Dice) -> Events:
        table = _table_name(dice, self.table)
        game.scale_tables[self.scale] = self.table
        yield private(f"{self.scale.capitalize()} draws from {table}")


class SavePlace(GameCommand, frozen=True, tag="save_place"):
    """Name a place and its table, or change the table of one."""

    label = "save a place"
    name: Name
    table: Key | None

    def play(self, game: Game, dice: Dice) -> Events:
        table = _table_name(dice, self.table)
        if self.name not in game.places:
            claim(game.places, self.name, "place", MAX_PLACES)
        game.places[self.name] = Place(self.table)
        yield private(f"{self.name} draws from {table}")


class RemovePlace(GameCommand, frozen=True, tag="remove_place"):
    """Forget a place."""

    label = "remove a place"
    name: KnownName

    def play(self, game: Game, dice: Dice) -> Events:
        find(game.places, self.name, "place")
        del game.places[self.name]
        if game.place == self.name:
            game.place = None
        yield private(f"Removed the place {self.name}")


class SetPlace(GameCommand, frozen=True, tag="set_place"):
    """Say where the party is. Null leaves the choice of table to the scale."""

    label = "change place"
    name: KnownName | None

    def play(self, game: Game, dice: Dice) -> Events:
        if self.name is not None:
            find(game.places, self.name, "place")
        game.place = self.name
        yield private(f"The party is in {self.name or 'no named place'}")
