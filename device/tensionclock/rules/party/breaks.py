"""Lucky breaks: asked for or offered, priced, and then taken or left."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events, public
from tensionclock.rules.game import Game
from tensionclock.rules.keyed import claim
from tensionclock.rules.party.interludes import party_member
from tensionclock.rules.party.state import Offer
from tensionclock.rules.party.tension import in_use, pay
from tensionclock.rules.words import VISIBLE, Key, counted

MAX_OFFERS = 20

Words = Annotated[str, Meta(max_length=700)]


def _bonus(count: int) -> str:
    return counted(count, "bonus die", "bonus dice")


def _asker(game: Game, character: str | None) -> str:
    return party_member(game, character) if character else "The party"


class AskBreak(GameCommand, frozen=True, tag="ask_break"):
    """A character, or the party as a whole, asks for a lucky break."""

    label = "ask for a lucky break"
    from_seat = True
    character: Key | None = None
    text: Words = ""

    def play(self, game: Game, dice: Dice) -> Events:
        who = _asker(game, self.character)
        in_use(game).asks[self.character or ""] = self.text
        yield public("party", f"{who} asks for a lucky break{': ' * bool(self.text)}{self.text}")


class DropAsk(GameCommand, frozen=True, tag="drop_ask"):
    """Withdraw or turn down a request for a lucky break."""

    label = "drop a request"
    from_seat = True
    character: Key | None = None
    withdrawn: bool = False
    """Whoever asked takes it back. From a seat, that is always so."""

    def play(self, game: Game, dice: Dice) -> Events:
        if game.party.asks.pop(self.character or "", None) is None:
            raise Refused("not_found", "No such request is waiting.")
        if self.withdrawn:
            who = _asker(game, self.character)
            yield public("party", f"{who} withdraws the request for a lucky break")
        else:
            yield public("party", "No lucky break this time")


class OfferBreak(GameCommand, frozen=True, tag="offer_break"):
    """Describe a lucky break broadly, and name its price."""

    label = "offer a lucky break"
    offer: Key
    text: Annotated[str, Meta(min_length=1, max_length=700), VISIBLE]
    price: Annotated[int, Meta(ge=0, le=99)]
    bonus_dice: Annotated[int, Meta(ge=0, le=10)] = 0
    answers: Annotated[str, Meta(max_length=64)] | None = None
    """The request that this answers: a character, or "" for the party's."""

    def play(self, game: Game, dice: Dice) -> Events:
        party = in_use(game)
        claim(party.offers, self.offer, "offer", MAX_OFFERS)
        party.offers[self.offer] = Offer(self.text, self.price, self.bonus_dice)
        if self.answers is not None:
            party.asks.pop(self.answers, None)
        words = f"A lucky break for {self.price}: {self.text}"
        yield public("offer", words, self.price, detail=self.text)


class AnswerBreak(GameCommand, frozen=True, tag="answer_break"):
    """Accepting pays the price. Declining costs nothing."""

    label = "answer a lucky break"
    from_seat = True
    offer: Key
    accept: bool

    def play(self, game: Game, dice: Dice) -> Events:
        party = in_use(game)
        if self.offer not in party.offers:
            raise Refused("not_found", "That lucky break is not on offer, or has been answered.")
        offer = party.offers.pop(self.offer)
        if not self.accept:
            yield public("party", "The lucky break is declined")
            return
        yield from pay(party, offer.price, "a lucky break")
        party.bonus_dice += offer.bonus_dice
        bonus = f" ({_bonus(offer.bonus_dice)})" if offer.bonus_dice else ""
        yield public("party", f"A lucky break: {offer.text}{bonus}")


class UseBonusDice(GameCommand, frozen=True, tag="use_bonus_dice"):
    """The bonus dice go into a roll at the table, and are gone."""

    label = "use bonus dice"

    def play(self, game: Game, dice: Dice) -> Events:
        count, game.party.bonus_dice = game.party.bonus_dice, 0
        if not count:
            raise Refused("no_bonus_dice", "There are no bonus dice. A lucky break can grant some.")
        yield public("party", f"{_bonus(count)} used")
