"""Who has points, which groups they form, and the house rules."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Event, Events, private, public
from tensionclock.rules.game import Game
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.ready.public_keys import spells_old_name
from tensionclock.rules.ready.state import Character, Group, Lasts, Ready, Side
from tensionclock.rules.settings import set_given
from tensionclock.rules.words import Key, Name

MAX_CHARACTERS = 50
MAX_GROUPS = 20

Points = Annotated[int, Meta(ge=0, le=99)]
Limit = Annotated[int, Meta(ge=1, le=99)]


def if_shown(ready: Ready, shown: bool, event: Event) -> Event:
    """What a hidden character does is private. What players see switches the mechanic on."""
    ready.on |= shown
    return event if shown else Event(event.text, roll=event.roll)


class AddCharacter(GameCommand, frozen=True, tag="add_character"):
    """Add a character. The GM's own are hidden from players until they are shown."""

    label = "add a character"
    character: Key
    name: Name
    points: Points | None = None
    """Left out, an adventure's worth: 3, unless house rules differ."""
    side: Side = "party"

    def play(self, game: Game, dice: Dice) -> Events:
        ready, shown = game.ready, self.side == "party"
        claim(ready.characters, self.character, "character", MAX_CHARACTERS)
        points = ready.limits.per_adventure if self.points is None else self.points
        allowance = points if points > ready.limits.per_adventure else 0
        ready.characters[self.character] = Character(self.name, self.side, shown, points, allowance)
        ready.ledger.granted += points
        yield (
            public("cast", f"{self.name} joins") if shown else private(f"{self.name} joins, unseen")
        )


class EditCharacter(GameCommand, frozen=True, tag="edit_character"):
    """Rename a character, correct their total, or show or hide one of the GM's."""

    label = "change a character"
    character: Key
    name: Name | None = None
    points: Points | None = None
    shown: bool | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        ready = game.ready
        character = find(ready.characters, self.character, "character")
        was_shown, old_name = character.shown, character.name
        if self.shown is False and character.side == "party":
            raise Refused("party_is_public", "Only the GM's characters can be hidden.")
        if self.points is not None:
            readied = character.ready + sum(character.special.values())
            most = max(character.allowance, ready.limits.per_adventure)
            if self.points + readied > most:
                message = f"That passes the limit of {most} points. Change the house rules first."
                raise Refused("over_limit", message)
            ready.ledger.granted += self.points - character.points
            character.points = self.points
        character.name = self.name or character.name
        if character.side == "gm":
            character.key_secret |= spells_old_name(self.character, old_name, character.name)
        character.shown = was_shown if self.shown is None else self.shown
        if character.shown:
            yield public("cast", f"{character.name} {'changes' if was_shown else 'is seen'}")
        elif was_shown:
            yield public("cast", f"{old_name} is out of sight")
        else:
            yield private(f"{character.name} changes")


class RemoveCharacter(GameCommand, frozen=True, tag="remove_character"):
    """Remove a character who is in no group pool."""

    label = "remove a character"
    character: Key

    def play(self, game: Game, dice: Dice) -> Events:
        ready = game.ready
        gone = find(ready.characters, self.character, "character")
        for group in ready.groups.values():
            if self.character in group.members:
                raise Refused(
                    "in_group", f"{gone.name} is in {group.name}. Remove that pool first."
                )
        del ready.characters[self.character]
        game.party.forget(self.character)
        pools = (*gone.special.values(), *gone.aspects.values())
        ready.ledger.expired += gone.points + gone.ready + gone.experience + sum(pools)
        yield (
            public("cast", f"{gone.name} leaves") if gone.shown else private(f"{gone.name} leaves")
        )


class AddGroupPool(GameCommand, frozen=True, tag="add_group_pool"):
    """Start a pool that its members fill, and can spend only if all agree."""

    label = "add a group pool"
    group: Key
    members: Annotated[tuple[Key, ...], Meta(min_length=1, max_length=MAX_CHARACTERS)]
    lasts: Lasts
    name: Name | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        ready, members = game.ready, tuple(dict.fromkeys(self.members))
        claim(ready.groups, self.group, "group pool", MAX_GROUPS)
        if len({find(ready.characters, key, "character").side for key in members}) > 1:
            raise Refused("mixed_sides", "A group pool is the party's or the GM's. Make one each.")
        group = ready.groups[self.group] = Group(self.name or self.group, members, self.lasts)
        yield if_shown(ready, ready.shown(*members), public("cast", f"The pool {group.name} opens"))


class RemoveGroupPool(GameCommand, frozen=True, tag="remove_group_pool"):
    """Remove a group pool. Its points are lost."""

    label = "remove a group pool"
    group: Key

    def play(self, game: Game, dice: Dice) -> Events:
        ready = game.ready
        group = find(ready.groups, self.group, "group pool")
        del ready.groups[self.group]
        ready.ledger.expired += group.ready
        yield if_shown(
            ready, ready.shown(*group.members), public("cast", f"The pool {group.name} closes")
        )


class ConfigureReady(GameCommand, frozen=True, tag="configure_ready_pools"):
    """Switch Ready Pools on or off, or set house rules. A `capacity` of 0 is no limit."""

    label = "change Ready Pools"
    on: bool | None = None
    least_per_move: Limit | None = None
    most_per_move: Limit | None = None
    capacity: Points | None = None
    spend_cap: Limit | None = None
    per_adventure: Limit | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        limits = game.ready.limits
        set_given(limits, self)
        if limits.least_per_move > min(limits.most_per_move, limits.capacity or 99):
            raise Refused("bad_limits", "The least per move cannot pass the most, or the capacity.")
        game.ready.on = game.ready.on if self.on is None else self.on
        yield public("settings", "Ready Pools changed")
