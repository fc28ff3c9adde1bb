"""What the commands of Ready Pools guarantee."""

from msgspec import structs

from tensionclock.rules.game import Game
from tensionclock.rules.invariants import Invariants, keys_fit
from tensionclock.rules.ready.characters import MAX_CHARACTERS, MAX_GROUPS
from tensionclock.rules.ready.state import MAX_ACTION_DICE
from tensionclock.rules.words import Key


def invariants(game: Game) -> Invariants:
    ready, fault = game.ready, "impossible Ready Pools"
    limits, groups = structs.astuple(ready.limits), ready.groups.values()
    counts = [ready.round, *limits, *(group.ready for group in groups)]
    for it in ready.characters.values():
        counts += [it.points, it.ready, it.experience, *it.special.values(), *it.aspects.values()]
        faces = it.action_dice
        yield len(faces) <= MAX_ACTION_DICE and all(1 <= face <= 6 for face in faces), fault
        yield it.side == "gm" or not it.key_secret, fault
    yield min(counts) >= 0 and max(limits) < 100, fault
    yield all(it.shown or it.side == "gm" for it in ready.characters.values()), fault
    yield keys_fit(ready.characters, Key, MAX_CHARACTERS), fault
    yield keys_fit(ready.groups, Key, MAX_GROUPS), fault
    for group in groups:
        yield {*group.members, *group.asks, *group.consents} <= ready.characters.keys(), fault
