"""What the commands of Overflow guarantee."""

from tensionclock.rules.game import Game
from tensionclock.rules.invariants import Invariants, all_fit
from tensionclock.rules.overflow.lifecycle import MAX_PLAYERS
from tensionclock.rules.words import Name


def invariants(game: Game) -> Invariants:
    if (overflow := game.overflow) is None:
        return
    players, fault = overflow.players.values(), "an impossible game of Overflow"
    yield 0 < len(players) <= MAX_PLAYERS and all_fit([it.name for it in players], Name), fault
    stones = (min(it.stones, it.afloat) for it in players)
    yield min(overflow.boat_stones, overflow.consequences, *stones) >= 0, fault
    movers = (it.player for it in (overflow.declared, overflow.last) if it)
    yield {overflow.resistible, overflow.reclaimer, *movers} <= {None, *overflow.players}, fault
