"""The Referee's bowls and stones, as typed, and whether they can be played with."""

import re
from math import inf

from msgspec import Struct

from tensionclock.errors import UserError
from tensionclock.planner.bowls import Bowl, BowlPair, Shape
from tensionclock.planner.measures import LENGTH, MASS, WATER, Units, length, read, read_size
from tensionclock.planner.odds import Scenario
from tensionclock.rules.overflow.lifecycle import MAX_PLAYERS, MAX_STONES


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """Measures are text with a unit, such as `24x11cm` or `14oz`. A blank one takes its default."""

    vessel: str
    boat: str
    boat_mass: str
    vessel_shape: Shape = "tapered"
    boat_shape: Shape = "tapered"
    fill: str = ""
    stone: str = ""
    pour: str = ""
    players: int = 4
    stones: int | None = None
    glass: str = ""
    resolve: int = 50
    """The percentage of Tests that are stones."""
    salt: bool = False
    aground_sinks: bool = True
    length: str = ""
    """The wanted length of game, such as `40` or `3h`."""
    units: Units | None = None

    @property
    def display_units(self) -> Units:
        return self.units or ("inches" if re.search('in|["”″]', self.vessel.lower()) else "metric")


def _require_fit(pair: BowlPair, units: Units) -> None:
    vessel, boat = pair.vessel, pair.boat
    if boat.diameter >= vessel.diameter:
        why = (
            f"it is {length(boat.diameter, units)} across, "
            f"and the Vessel is {length(vessel.diameter, units)}. Choose a narrower Boat"
        )
    elif boat.height >= vessel.height:
        why = (
            f"it is {length(boat.height, units)} tall, and must sit wholly below the Vessel's rim "
            f"at {length(vessel.height, units)}. Choose a lower Boat"
        )
    elif pair.seat_mm + boat.height >= vessel.height:
        why = (
            f"the Vessel's sides catch it {length(pair.seat_mm, units)} off the bottom, "
            "so it cannot sit wholly below the rim. Choose a narrower Boat"
        )
    else:
        return
    raise UserError(f"The Boat does not fit: {why}, or a larger Vessel.")


def parse_setup(setup: Setup) -> Scenario:
    units = setup.display_units
    for count, what, least, most in (
        (setup.players, "players", 1, MAX_PLAYERS),
        (setup.stones or 0, "stones each", 0, MAX_STONES),
        (setup.resolve, "percent for Resolve", 0, 100),
    ):
        if not least <= count <= most:
            raise UserError(f"Give from {least} to {most} {what}.")
    pair = BowlPair(
        Bowl(*read_size(setup.vessel, "Vessel", units), setup.vessel_shape),
        Bowl(*read_size(setup.boat, "Boat", units), setup.boat_shape),
        read(setup.boat_mass, "the Boat's mass", MASS, units),
        setup.salt,
    )
    _require_fit(pair, units)
    fill = read(setup.fill, "the fill", LENGTH, units) if setup.fill.strip() else pair.fill_mm
    if not fill:
        raise UserError("The water must start an inch under the rim. Choose a deeper Vessel.")
    highest = pair.vessel.volume * pair.density - min(pair.boat_g, pair.boat.volume * pair.density)
    rest = pair.float_at(pair.water_g(fill), 0)
    if fill >= pair.vessel.height or (rest.state == "floats" and rest.spilled_g):
        most_mm = length(pair.vessel.depth_of(highest / pair.density), units)
        raise UserError(
            f"The Vessel would overflow as the Boat goes in. Fill it to under {most_mm}."
        )
    return Scenario(
        pair,
        fill,
        read(setup.stone.strip() or "8g", "a stone's mass", MASS, units),
        read(setup.pour.strip() or "30ml", "a pour", WATER, units),
        setup.players,
        setup.resolve / 100,
        inf if setup.stones is None else setup.stones,
        read(setup.glass, "a glass", WATER, units) if setup.glass.strip() else inf,
        setup.aground_sinks,
    )
