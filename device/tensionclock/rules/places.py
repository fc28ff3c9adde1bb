"""Which table a hit draws from: the place's, or the scale's. Players learn none of it."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice, Draw
from tensionclock.rules.events import Events, private
from tensionclock.rules.game import Game, Place
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.words import Key, KnownName, Name

MAX_PLACES = 100
BUILT_IN_PLACES = {name: Place(name.lower()) for name in ("Dungeon", "Wilderness", "Town")}
"""Each holds on the scale where it was chosen. A GM's place of the same name replaces it."""

TableScale = Annotated[
    str, Meta(pattern="^(pool|minutes|hours|days|daily|delve)$", description="A scale, or pool")
]


def _scale(game: Game) -> str:
    return game.scale or game.mode


def all_places(game: Game) -> dict[str, Place]:
    return BUILT_IN_PLACES | game.places


def present_place(game: Game) -> str | None:
    return game.scale_places.get(_scale(game), game.place)


def table_in_use(game: Game) -> str | None:
    """The present place's table, or else the present scale's."""
    if (place := present_place(game)) is not None:
        return all_places(game)[place].table
    return game.scale_tables.get(_scale(game))


def where(game: Game) -> str | None:
    """The present place, or else the built-in one that has the scale's table."""
    alike = (name for name, it in BUILT_IN_PLACES.items() if it.table == table_in_use(game))
    return present_place(game) or next((it for it in alike if it not in game.places), None)


def _go(game: Game, name: str) -> None:
    if name in game.places and game.places[name].scale is None:
        game.place, game.scale_places = name, {}
    else:
        game.place = None
        game.scale_places[all_places(game)[name].scale or _scale(game)] = name


def _leave(game: Game, name: str | None) -> None:
    game.scale_places = {scale: it for scale, it in game.scale_places.items() if it != name}
    if game.place == name:
        game.place = None


def draw_from(dice: Dice, table: str) -> Draw:
    """Refuses a table that the box does not have."""
    if (drawn := dice.draw(table)) is None:
        message = f'There is no table "{table}". Save it first.'
        plain = "That table is no longer there. Choose another."
        raise Refused("not_found", message, private=True, plain=plain)
    return drawn


def _table_name(dice: Dice, table: str | None) -> str:
    return "no table" if table is None else draw_from(dice, table).table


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
    scale: TableScale | None = None
    """The one clock or scale on which it applies. Left out, it applies on all."""

    def play(self, game: Game, dice: Dice) -> Events:
        table = _table_name(dice, self.table)
        if self.name not in game.places:
            claim(game.places, self.name, "place", MAX_PLACES)
        game.places[self.name] = Place(self.table, self.scale)
        if self.name in (game.place, *game.scale_places.values()):
            _leave(game, self.name)
            _go(game, self.name)
        yield private(f"{self.name} draws from {table}")


class RemovePlace(GameCommand, frozen=True, tag="remove_place"):
    """Forget a place."""

    label = "remove a place"
    name: KnownName

    def play(self, game: Game, dice: Dice) -> Events:
        find(game.places, self.name, "place")
        del game.places[self.name]
        _leave(game, self.name)
        yield private(f"Removed the place {self.name}")


class SetPlace(GameCommand, frozen=True, tag="set_place"):
    """Say where the party is: Dungeon, Wilderness, Town, or a saved place. Null leaves the
    choice of table to the scale."""

    label = "change place"
    name: KnownName | None

    def play(self, game: Game, dice: Dice) -> Events:
        if self.name is None:
            game.place = None
            game.scale_places.pop(_scale(game), None)
        else:
            find(all_places(game), self.name, "place")
            _go(game, self.name)
        yield private(f"The party is in {self.name or 'no named place'}")
