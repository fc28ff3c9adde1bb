"""Readying action points, agreeing to their use, and spending them."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice, Roll
from tensionclock.rules.events import Event, Events, public
from tensionclock.rules.game import Game
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.ready.characters import Points, if_shown
from tensionclock.rules.ready.periods import require_conflict
from tensionclock.rules.ready.state import Group, Ready
from tensionclock.rules.words import Key, KnownName, Name, counted

MAX_PURPOSES = 10

Amount = Annotated[int, Meta(ge=1, le=99)]


def _group_of(ready: Ready, key: str, *members: str) -> Group:
    group = find(ready.groups, key, "group pool")
    for member in members:
        name = find(ready.characters, member, "character").name
        if member not in group.members:
            raise Refused("not_a_member", f"{name} is not in {group.name}.")
    return group


def require_points(have: int, wanted: int, where: str) -> None:
    if wanted > have:
        raise Refused("not_enough", f"{where} has {counted(have, 'point')}, not {wanted}.")


def same_word(pools: dict[str, int], word: str) -> str:
    """ "Damage" and "damage" are one pool."""
    return next((key for key in pools if key.casefold() == word.strip().casefold()), word.strip())


class ReadyPoints(GameCommand, frozen=True, tag="ready_points"):
    """Once a round, move points from the total to an own, group or specialised pool."""

    label = "ready points"
    from_seat = True
    character: Key
    amount: Amount = 1
    group: Key | None = None
    purpose: Name | None = None

    def __post_init__(self) -> None:
        if self.group and self.purpose:
            raise ValueError("Give a `group` or a `purpose`, not both")

    def play(self, game: Game, dice: Dice) -> Events:
        ready, limits = game.ready, game.ready.limits
        character = find(ready.characters, self.character, "character")
        require_conflict(ready)
        if character.moved:
            raise Refused("already_readied", f"{character.name} has readied in this round.")
        if not limits.least_per_move <= self.amount <= limits.most_per_move:
            span = " to ".join(map(str, sorted({limits.least_per_move, limits.most_per_move})))
            raise Refused("wrong_amount", f"Ready {span} at a time, or change the house rules.")
        require_points(character.points, self.amount, f"{character.name}'s total")
        character.points -= self.amount
        character.moved = True
        words = f"{character.name} readies {counted(self.amount, 'point')}"
        if self.group:
            group = _group_of(ready, self.group, self.character)
            holds = group.ready = group.ready + self.amount
            # A hidden group's name stays hidden, even when this one member is shown.
            words += f" in {group.name}" if ready.shown(*group.members) else ""
        elif self.purpose:
            purpose = same_word(character.special, self.purpose)
            if purpose not in character.special:
                claim(character.special, purpose, "specialised pool", MAX_PURPOSES)
            holds = character.special[purpose] = character.special.get(purpose, 0) + self.amount
            words += f" for {purpose}"
        else:
            holds = character.ready = character.ready + self.amount
        if limits.capacity and holds > limits.capacity:
            raise Refused("pool_full", f"A pool holds {limits.capacity} at most. Spend some first.")
        yield if_shown(ready, character.shown, public("ready", words, self.amount))


class AskConsent(GameCommand, frozen=True, tag="ask_consent"):
    """Ask a group for leave to spend; an `amount` of 0 withdraws. Earlier answers lapse."""

    label = "ask for consent"
    from_seat = True
    group: Key
    character: Key
    amount: Points = 1

    def play(self, game: Game, dice: Dice) -> Events:
        ready = game.ready
        group = _group_of(ready, self.group, self.character)
        require_points(group.ready, self.amount, group.name)
        group.consents.pop(self.character, None)
        asked = group.asks.pop(self.character, None)
        if self.amount:
            group.asks[self.character] = self.amount
            does = f"asks {counted(self.amount, 'point')} of"
        else:
            does = "withdraws the request to spend from" if asked else "asks nothing of"
        words = f"{ready.characters[self.character].name} {does} {group.name}"
        yield if_shown(ready, ready.shown(*group.members), public("consent", words))


class Consent(GameCommand, frozen=True, tag="consent"):
    """Agree to one spend from a group pool by one spender; with `given` false, refuse."""

    label = "consent"
    from_seat = True
    group: Key
    character: Key
    spender: Key
    given: bool = True
    amount: Points | None = None
    """The request that this answers. If that has changed meanwhile, the answer is refused."""

    def play(self, game: Game, dice: Dice) -> Events:
        ready = game.ready
        group = _group_of(ready, self.group, self.character, self.spender)
        if self.amount is not None and self.amount != group.asks.get(self.spender, 0):
            raise Refused("ask_changed", "That request has changed. Look at it again.")
        group.consents.setdefault(self.spender, {})[self.character] = self.given
        member, spender = (ready.characters[key].name for key in (self.character, self.spender))
        words = f"{member} {'agrees to' if self.given else 'refuses'} {spender}'s spend"
        yield if_shown(ready, ready.shown(*group.members), public("consent", words))


class SpendPoints(GameCommand, frozen=True, tag="spend_points"):
    """Spend readied points: `own`, `shared` from a group, `special` from the pool for `purpose`."""

    label = "spend points"
    from_seat = True
    character: Key
    own: Points = 0
    group: Key | None = None
    shared: Points = 0
    purpose: KnownName | None = None
    special: Points = 0
    roll: bool = True
    """Each point rolls an action die, and their sum is the bonus."""

    def play(self, game: Game, dice: Dice) -> Events:
        ready, total = game.ready, self.own + self.shared + self.special
        character = find(ready.characters, self.character, "character")
        if not total:
            raise Refused("nothing_spent", "Say how many points to spend, and from which pool.")
        if total > ready.limits.spend_cap:
            cap = counted(ready.limits.spend_cap, "point")
            raise Refused(
                "over_cap", f"At most {cap} can be spent at once, from all pools together."
            )
        require_points(character.ready, self.own, f"{character.name}'s pool")
        character.ready -= self.own
        if self.special:
            if self.purpose is None:
                raise Refused(
                    "no_purpose", "A specialised pool pays only for its purpose. Name it."
                )
            purpose = same_word(character.special, self.purpose)
            require_points(character.special.get(purpose, 0), self.special, f"The {purpose} pool")
            character.special[purpose] -= self.special
        if self.group or self.shared:
            self._draw_on_group(ready)
        ready.ledger.spent += total
        event = if_shown(ready, character.shown, self._account(character.name, total, dice))
        if event.news:
            character.action_dice = (event.roll and event.roll.faces) or ()
        yield event

    def _draw_on_group(self, ready: Ready) -> None:
        if self.group is None:
            raise Refused("no_group", "Name the group pool that the shared points come from.")
        group = _group_of(ready, self.group, self.character)
        if not self.shared:
            return
        require_points(group.ready, self.shared, group.name)
        answers = group.consents.pop(self.character, {}) | {self.character: True}
        if lacking := [ready.characters[key].name for key in group.members if not answers.get(key)]:
            raise Refused("no_consent", f"This needs the consent of {', '.join(lacking)}.")
        if self.shared > (asked := group.asks.pop(self.character, self.shared)):
            raise Refused(
                "no_consent", f"The group agreed to {counted(asked, 'point')}. Ask again."
            )
        group.ready -= self.shared

    def _account(self, name: str, total: int, dice: Dice) -> Event:
        words = f"{name} spends {counted(total, 'point')}"
        words += f" on {self.purpose}" if self.purpose else ""
        if not self.roll:
            return public("spend", words, total, name=name)
        faces = dice.roll(total)
        roll = Roll(total, faces, complication=False, secret=False)
        return public("spend", f"{words}: +{sum(faces)}", total, roll, name=name, detail=words)
