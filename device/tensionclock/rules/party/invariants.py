"""What the commands of party Tension guarantee."""

from tensionclock.rules.game import Game
from tensionclock.rules.invariants import Invariants, keys_fit
from tensionclock.rules.party.bars import MAX_BARS
from tensionclock.rules.words import Key


def invariants(game: Game) -> Invariants:
    party, fault = game.party, "impossible party Tension"
    prices = (offer.price for offer in party.offers.values())
    yield min(party.tension, party.bonus_dice, *prices) >= 0, fault
    yield keys_fit(party.bars, Key, MAX_BARS), fault
    yield all(0 <= it.marked <= it.size <= 100 and it.size for it in party.bars.values()), fault
    yield all(0 <= it.charges <= it.most < 100 for it in party.artefacts.values()), fault
    members = {key for key, it in game.ready.characters.items() if it.side == "party"}
    picks = party.interlude.picks if party.interlude else {}
    yield {*party.asks, *picks} <= {"", *members}, fault
