"""Interludes: a few safe hours, bought with a point of Tension."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events, public
from tensionclock.rules.game import Game
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.party.bars import MAX_BARS, mark
from tensionclock.rules.party.state import Artefact, Interlude, Pastimes
from tensionclock.rules.party.tension import Names, gain, in_use, pay
from tensionclock.rules.words import Key, KnownName, Name, counted

MAX_ARTEFACTS = 50
MAX_FOR_COIN = 10


def party_member(game: Game, key: str) -> str:
    """The character's name."""
    character = find(game.ready.characters, key, "character")
    if character.side != "party":
        raise Refused("not_in_party", "That is one of the GM's characters. Choose the party's.")
    return character.name


def _under_way(game: Game) -> Interlude:
    if game.party.interlude is None:
        raise Refused("no_interlude", "There is no interlude. The GM starts one.")
    return game.party.interlude


def _charges(artefact: Artefact) -> str:
    return f"{artefact.name} has {counted(artefact.charges, 'charge')}"


class TakeInterlude(GameCommand, frozen=True, tag="take_interlude"):
    """Pay 1 Tension to rest. Artefacts regain a charge, and each bar in `advance` gains a box."""

    label = "take an interlude"
    safe: bool
    """The story allows several hours of shelter."""
    advance: Annotated[tuple[Key, ...], Meta(max_length=MAX_BARS)] = ()
    activities: Names | None = None
    """Those on offer, if not the usual ones."""
    coin: bool = False
    """Coin buys more activities."""
    earn_back: bool = False
    """The antagonists' advance is a setback that earns the point back."""

    def play(self, game: Game, dice: Dice) -> Events:
        party = in_use(game)
        if not self.safe:
            raise Refused("not_safe", "An interlude needs several hours of shelter. Find some.")
        bars = [find(party.bars, key, "bar") for key in dict.fromkeys(self.advance)]
        if self.earn_back and all(bar.full for bar in bars if bar.side == "antagonist"):
            raise Refused("no_setback", "The point comes back only if an antagonist advances.")
        yield from pay(party, 1, "an interlude")
        party.interlude = Interlude(self.activities or party.activities, self.coin)
        for artefact in party.artefacts.values():
            if artefact.charges < artefact.most:
                artefact.charges += 1
                yield public("party", _charges(artefact))
        for bar in bars:
            yield from mark(bar, 1)
        if self.earn_back:
            yield from gain(party, 1, "The antagonists advance")


class PickActivity(GameCommand, frozen=True, tag="pick_activity"):
    """Pick, or change, a character's downtime activity; with `coin`, buy one more."""

    label = "pick an activity"
    from_seat = True
    character: Key
    activity: KnownName
    coin: bool = False

    def play(self, game: Game, dice: Dice) -> Events:
        interlude, name = _under_way(game), party_member(game, self.character)
        if self.activity not in interlude.activities:
            raise Refused("not_on_offer", f"Choose from: {', '.join(interlude.activities)}.")
        picks = interlude.picks.setdefault(self.character, Pastimes())
        if not self.coin:
            picks.activity = self.activity
        elif not interlude.coin:
            raise Refused("no_coin", "Coin buys nothing more here.")
        elif picks.activity is None:
            raise Refused("free_one_first", "The first activity is free. Pick that one first.")
        elif len(picks.for_coin) >= MAX_FOR_COIN:
            raise Refused("too_many", f"Coin buys at most {MAX_FOR_COIN} more activities.")
        else:
            picks.for_coin.append(self.activity)
        yield public("party", f"{name}: {self.activity}{', for coin' * self.coin}")


class EndInterlude(GameCommand, frozen=True, tag="end_interlude"):
    """The party moves on."""

    label = "end an interlude"

    def play(self, game: Game, dice: Dice) -> Events:
        _under_way(game)
        game.party.interlude = None
        yield public("party", "The interlude ends")


class AddArtefact(GameCommand, frozen=True, tag="add_artefact"):
    """Track a magic artefact's charges. It starts full, unless `charges` says otherwise."""

    label = "add an artefact"
    artefact: Key
    name: Name
    most: Annotated[int, Meta(ge=1, le=99)]
    charges: Annotated[int, Meta(ge=0, le=99)] | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        artefacts = in_use(game).artefacts
        claim(artefacts, self.artefact, "artefact", MAX_ARTEFACTS)
        charges = self.most if self.charges is None else self.charges
        if charges > self.most:
            raise Refused("too_many", f"It holds {counted(self.most, 'charge')} at most.")
        artefacts[self.artefact] = Artefact(self.name, charges, self.most)
        yield public("party", _charges(artefacts[self.artefact]))


class UseArtefact(GameCommand, frozen=True, tag="use_artefact"):
    """Use one charge."""

    label = "use an artefact"
    artefact: Key

    def play(self, game: Game, dice: Dice) -> Events:
        artefact = find(game.party.artefacts, self.artefact, "artefact")
        if not artefact.charges:
            raise Refused("no_charge", f"{artefact.name} is spent. An interlude recharges it.")
        artefact.charges -= 1
        yield public("party", _charges(artefact))


class RemoveArtefact(GameCommand, frozen=True, tag="remove_artefact"):
    """Stop tracking an artefact."""

    label = "remove an artefact"
    artefact: Key

    def play(self, game: Game, dice: Dice) -> Events:
        find(game.party.artefacts, self.artefact, "artefact")
        yield public("party", f"{game.party.artefacts.pop(self.artefact).name} is gone")
