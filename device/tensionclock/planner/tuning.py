"""The fill, stones and pours that give a wanted length of game, with either ending in reach."""

from dataclasses import replace
from math import ceil, inf

from tensionclock.planner.bowls import INCH
from tensionclock.planner.odds import Evening, odds


def _paced(evening: Evening, tests: float) -> Evening:
    """An evening whose Boat and Vessel both give way after about this many Tests."""
    pair = evening.pair
    resolve = min(max(evening.resolve, 0.05), 0.95)
    pours = tests * (1 - resolve)
    # What the Vessel holds around a Boat that is about to go under.
    room = pair.vessel.volume - pair.boat.volume
    shallowest = pair.vessel.depth_of(pair.water_to_float(pair.swamps_at_g) / pair.density)
    deepest = min(pair.vessel.height - INCH, pair.vessel.depth_of(room) - 2)
    # The players' own pour is kept if the fill can make up the difference.
    wanted = min(pair.vessel.depth_of(room - pours * evening.pour_ml), deepest)
    fill = max(wanted, min(ceil(shallowest + 0.3), (shallowest + pair.vessel.depth_of(room)) / 2))
    return replace(
        evening,
        fill_mm=max(fill, 1),
        # Stones raise the water too, but sinking lowers it: half a stone more evens the race.
        stone_g=max(pair.swamps_at_g / (tests * resolve + 0.5), 0.1),
        pour_ml=max((room - pair.vessel.volume_to(fill)) / pours, 0.1),
        stones_each=inf,
        glass_ml=inf,
    )


def tuned(evening: Evening, tests: float) -> Evening:
    """The Boat must be light enough to float."""
    low, high = 1.0, tests * 1.5
    for _ in range(9):
        middle = (low + high) / 2
        found = odds(_paced(evening, middle))
        low, high = (middle, high) if found and found.tests < tests else (low, middle)
    return _paced(evening, high)
