"""How a game of Overflow ends: every order of stones and pours, weighted by its chance."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from math import inf

from msgspec import Struct

from tensionclock.planner.bowls import SOLID, BowlPair

MAX_TESTS = 600
_NEGLIGIBLE = 1e-12


@dataclass(frozen=True)
class Scenario:
    """A set-up in numbers: the bowls, the size of each move, and the supplies."""

    pair: BowlPair
    fill_mm: float
    stone_g: float
    pour_ml: float
    players: int
    resolve: float = 0.5
    """The chance that a Test is a stone, while there are both stones and water."""
    stones_each: float = inf
    glass_ml: float = inf
    aground_sinks: bool = True


class Endings(Struct, frozen=True):
    """The chance of each ending."""

    sank: float
    overflowed: float
    both: float
    neither: float
    """The stones and the glasses ran out first."""


class Odds(Struct, frozen=True):
    """How long a game lasts, how it ends, and what it uses up."""

    tests: float
    """The mean, with the last round."""
    shortest: int
    longest: int
    """Eight games in ten take from `shortest` to `longest` Tests."""
    endings: Endings
    stones: int
    pours: int
    """With `stones`, what the whole table needs in 19 games of 20."""


def _quantile(chances: dict[int, float], share: float) -> int:
    for value in sorted(chances):
        share -= chances[value]
        if share <= 1e-9:
            return value
    return max(chances)


def odds(scenario: Scenario) -> Odds | None:
    """None if a game could last over `MAX_TESTS`."""
    pair, players = scenario.pair, scenario.players
    start, brim = pair.water_g(scenario.fill_mm), pair.vessel.volume * pair.density
    most_stones = scenario.stones_each * players
    most_pours = scenario.glass_ml / scenario.pour_ml * players
    swamps_at = pair.swamps_at_g
    to_float = cache(pair.water_to_float)

    def after(stones: int, pours: int, swamped: bool) -> tuple[bool, bool, bool]:
        """Whether the Boat is now swamped, counts as sunk, and whether water spills."""
        load, water = stones * scenario.stone_g, start + pours * scenario.pour_ml * pair.density
        if swamped:
            return True, True, water + (pair.boat_g + load) / SOLID * pair.density > brim
        if water < to_float(load):
            return False, scenario.aground_sinks, False
        # The water is at its highest just as the Boat's rim goes under.
        under = load >= swamps_at
        return under, under, water + pair.boat_g + min(load, swamps_at) > brim

    # Stones, swamped, sank, overflowed, and Tests left in the last round (-1 before it opens).
    games = {(0, False, False, False, -1): 1.0}
    ends: dict[tuple[bool, bool], float] = defaultdict(float)
    lengths, stones_used, pours_used = (defaultdict[int, float](float) for _ in range(3))
    for tests in range(MAX_TESTS + 1):
        later: dict[tuple[int, bool, bool, bool, int], float] = defaultdict(float)
        for (stones, swamped, sank, spilled, left), chance in games.items():
            pours = tests - stones
            can_drop, can_pour = stones < most_stones, pours + 1 <= most_pours + 1e-9
            if left == 0 or not (can_drop or can_pour):
                ends[sank, spilled] += chance
                lengths[tests] += chance
                stones_used[stones] += chance
                pours_used[pours] += chance
                continue
            resolve = scenario.resolve if can_drop and can_pour else float(can_drop)
            for stone, share in ((1, resolve), (0, 1 - resolve)):
                if chance * share > _NEGLIGIBLE:
                    under, sinks, spills = after(stones + stone, pours + 1 - stone, swamped)
                    to_go = left - 1 if left > 0 else players if sinks or spills else -1
                    game = (stones + stone, under, sank or sinks, spilled or spills, to_go)
                    later[game] += chance * share
        games = later
    if games:
        return None
    order = ((True, False), (False, True), (True, True), (False, False))
    return Odds(
        tests=round(sum(tests * chance for tests, chance in lengths.items()), 2),
        shortest=_quantile(lengths, 0.1),
        longest=_quantile(lengths, 0.9),
        endings=Endings(*(round(ends[ending], 6) for ending in order)),
        stones=_quantile(stones_used, 0.95),
        pours=_quantile(pours_used, 0.95),
    )
