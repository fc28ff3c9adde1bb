"""What a pair of bowls will do in play, and what to change."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, inf, isclose
from typing import NamedTuple

from msgspec import Struct, structs

from tensionclock.errors import UserError
from tensionclock.planner.bowls import Bowl, BowlPair
from tensionclock.planner.measures import GAME, MINUTES_A_TEST, Units, length, mass, read, water
from tensionclock.planner.odds import MAX_TESTS, Odds, Scenario, odds
from tensionclock.planner.setup import Setup, parse_setup
from tensionclock.planner.tuning import tuned
from tensionclock.rules.overflow.lifecycle import MAX_STONES
from tensionclock.rules.overflow.state import Bowls
from tensionclock.rules.words import counted

USUAL_TESTS = 40
SALT_G_PER_ML = 0.32
"""The salt in a millilitre of saturated brine."""


class Fact(NamedTuple):
    """One line of the plan: a label and its value."""

    label: str
    value: str


class Change(Struct, frozen=True):
    """Fields of a `Setup`, and the game that they give."""

    fill: str
    stone: str
    pour: str
    salt: bool
    odds: Odds


class Drawing(Struct, frozen=True):
    """In millimetres. A bowl is its radius at even steps from base to rim."""

    vessel: list[float]
    vessel_height: float
    boat: list[float]
    boat_height: float
    boat_bottom: float
    level: float
    swamped: bool
    fill_label: str
    width_label: str


class Plan(Struct, frozen=True):
    """What a pair of bowls will do in play, and what to change."""

    fill_mm: float
    """The published ceiling, whatever fill was asked for."""
    start_mm: float
    """The fill that the rest of the plan is for."""
    floats: bool
    salt_helps: bool
    """The Boat floats at this fill in brine, and not in fresh water."""
    grounds_first: bool
    boat_holds_g: float
    swamps_at_g: float
    overflows_after_ml: float
    odds: Odds | None
    facts: list[Fact]
    advice: list[str]
    change: Change | None
    """Null if none would help."""
    bowls: Bowls | None
    drawing: Drawing
    stones_each: int | None
    """To deal to each player: those asked for, or else enough."""


def _floats(pair: BowlPair, fill_mm: float) -> bool:
    return pair.holds_g(pair.water_g(fill_mm)) > 0


def _too_deep(pair: BowlPair, fill_mm: float) -> bool:
    return fill_mm > pair.fill_mm + 0.2  # A measure is rounded when it is shown.


def _caveat(pair: BowlPair, fill_mm: float) -> str:
    return " (above the published ceiling)" if _too_deep(pair, fill_mm) else ""


def _fill_for(pair: BowlPair, stones_g: float, units: Units) -> str:
    """The least fill that floats the Boat with these stones, in words."""
    depth = ceil(pair.vessel.depth_of(pair.water_to_float(stones_g) / pair.density))
    return length(depth, units) + _caveat(pair, depth)


def _suggest(setup: Setup, scenario: Scenario, tests: float) -> tuple[Change, Scenario] | None:
    """The change that gives a game of this length, and the scenario that it makes."""
    pair = scenario.pair if scenario.pair.swamps_at_g > 0 else replace(scenario.pair, salt=True)
    if pair.swamps_at_g <= 0:
        return None
    best, units = tuned(replace(scenario, pair=pair), tests), setup.display_units
    fill, stone = length(best.fill_mm, units), mass(best.stone_g, units)
    pour = water(best.pour_ml, units)
    # The odds are those of the rounded measures, which are what the Referee will use.
    changed = structs.replace(
        setup, fill=fill, stone=stone, pour=pour, salt=pair.salt, stones=None, glass=""
    )
    try:
        found = odds(rounded := parse_setup(changed))
    except UserError:
        return None
    return (Change(fill, stone, pour, pair.salt, found), rounded) if found else None


def _is_taken(advised: Scenario, scenario: Scenario) -> bool:
    """Whether the set-up is the advised one already, but for rounding."""
    measures = ("fill_mm", "stone_g", "pour_ml", "stones_each", "glass_ml")
    return advised.pair == scenario.pair and all(
        isclose(getattr(advised, it), getattr(scenario, it), rel_tol=0.03) for it in measures
    )


def _stones_each(setup: Setup, found: Odds | None) -> int | None:
    if setup.stones is None and found:
        return min(ceil(found.stones / setup.players), MAX_STONES)
    return setup.stones


def _supplies(found: Odds, pour_ml: float, players: int, units: Units) -> str:
    glass = water(ceil(found.pours / players) * pour_ml, units)
    return f"{counted(ceil(found.stones / players), 'stone')} and {glass}"


def _floating_advice(scenario: Scenario, units: Units) -> Iterator[str]:
    pair, fill = scenario.pair, scenario.fill_mm
    brine = replace(pair, salt=True)
    salt = f"{mass(pair.vessel.volume_to(fill) * SALT_G_PER_ML, units)} of salt"
    if pair.swamps_at_g <= 0:
        most = mass(pair.boat.volume * pair.density, units)
        yield f"The Boat is too heavy to float. One of this size must weigh under {most}."
    elif not _floats(pair, fill):
        deeper = _fill_for(pair, 0, units)
        yield f"The empty Boat sits on the bottom. It lifts off at a fill of {deeper}."
    elif pair.water_g(fill) < pair.water_to_float(pair.swamps_at_g):
        deeper = _fill_for(pair, pair.swamps_at_g, units)
        yield (
            "The Boat touches bottom before it can sink, until pours deepen the water. "
            f"Count that as sunk, or fill to {deeper}."
        )
    if _floats(pair, fill):
        if pair.salt:
            yield f"The brine takes about {salt}. Fill the glasses with brine too."
    elif _floats(brine, fill):
        yield f"Salt helps: with about {salt} dissolved, it floats."
    elif pair.swamps_at_g <= 0 < brine.swamps_at_g:
        yield f"Salt helps only with more water: brine to {_fill_for(brine, 0, units)}."
    else:
        yield "Salt is not enough. Try a lighter or wider Boat."
    if _too_deep(pair, fill):
        yield f"This fill is above the published ceiling of {length(pair.fill_mm, units)}."


def _length_advice(change: Change, scenario: Scenario, units: Units) -> str:
    found, pour_ml = change.odds, scenario.pour_ml
    above = _caveat(scenario.pair, scenario.fill_mm)
    ends = found.endings
    return (
        f"For about {found.tests:.0f} Tests, fill to {change.fill}{above}"
        f"{' with brine' if change.salt else ''}, use stones of {change.stone}, and pour "
        f"{change.pour} at a time. Give each player "
        f"{_supplies(found, pour_ml, scenario.players, units)}. Then it ends: "
        f"sinks {ends.sank:.0%}, overflows {ends.overflowed:.0%}, both {ends.both:.0%}."
    )


def _size_advice(scenario: Scenario) -> Iterator[str]:
    stone_g, pour_ml = scenario.stone_g, scenario.pour_ml
    if not 2 <= stone_g <= 30:
        size, boat = ("small", "larger or lighter") if stone_g < 2 else ("large", "smaller")
        yield f"Those stones are awkwardly {size}: a {boat} Boat would suit this length."
    if not 5 <= pour_ml <= 100:
        size, vessel = ("small", "larger") if pour_ml < 5 else ("large", "smaller")
        yield f"Those pours are awkwardly {size}: a {vessel} Vessel would suit this length."


def _game_facts(scenario: Scenario, found: Odds, units: Units) -> Iterator[Fact]:
    hours = found.tests * MINUTES_A_TEST / 60
    spread = f"usually {found.shortest} to {found.longest}"
    yield Fact("Tests", f"about {found.tests:.0f} ({spread})")
    yield Fact("Playing time", f"about {hours:.1f} h")
    if scenario.stones_each == scenario.glass_ml == inf:
        yield Fact("Each player needs", _supplies(found, scenario.pour_ml, scenario.players, units))
    yield Fact("The Boat sinks", f"{found.endings.sank:.0%}")
    yield Fact("The Vessel overflows", f"{found.endings.overflowed:.0%}")
    yield Fact("Both", f"{found.endings.both:.0%}")
    if found.endings.neither >= 0.005:
        yield Fact("Supplies run out first", f"{found.endings.neither:.0%}")


def _gauges(scenario: Scenario, room_g: float) -> Bowls:
    pair = scenario.pair
    start, pour_g = pair.water_g(scenario.fill_mm), scenario.pour_ml * pair.density
    holds = pair.swamps_at_g
    if scenario.aground_sinks and scenario.resolve:
        # The pours that come between the stones put off the grounding.
        water_a_gram = pour_g * (1 / scenario.resolve - 1) / scenario.stone_g
        most, holds = scenario.glass_ml * scenario.players * pair.density, 0.0
        for _ in range(50):
            holds = pair.holds_g(start + min(holds * water_a_gram, most))
    grams = (holds, room_g, scenario.stone_g, pour_g)
    return Bowls(*(min(max(round(each, 1), 0.1), 100_000) for each in grams))


def _outline(bowl: Bowl) -> list[float]:
    return [round(bowl.radius_at(bowl.height * step / 24), 2) for step in range(25)]


def _drawing(scenario: Scenario, units: Units) -> Drawing:
    pair = scenario.pair
    rest = pair.float_at(pair.water_g(scenario.fill_mm), 0)
    return Drawing(
        vessel=_outline(pair.vessel),
        vessel_height=pair.vessel.height,
        boat=_outline(pair.boat),
        boat_height=pair.boat.height,
        boat_bottom=round(rest.boat_bottom_mm, 2),
        level=round(rest.level_mm, 2),
        swamped=rest.state == "swamped",
        fill_label=length(scenario.fill_mm, units),
        width_label=length(pair.vessel.diameter, units),
    )


def plan(setup: Setup) -> Plan:
    scenario, units = parse_setup(setup), setup.display_units
    wanted = read(setup.length.strip() or str(USUAL_TESTS), "a length of game", GAME, "metric")
    pair, fill = scenario.pair, scenario.fill_mm
    start, floats = pair.water_g(fill), _floats(pair, fill)
    holds, swamps = max(pair.holds_g(start), 0), max(pair.swamps_at_g, 0)
    room = max(pair.vessel.volume * pair.density - start - pair.boat_g, 0)
    grounds_first = start < pair.water_to_float(swamps)
    in_brine, in_fresh = (_floats(replace(pair, salt=salt), fill) for salt in (True, False))
    facts = [
        Fact("Fill line", f"{length(fill, units)} ({water(start / pair.density, units)})"),
        Fact("The Boat floats", "yes" if floats else "no"),
    ]
    advice = list(_floating_advice(scenario, units))
    found, bowls = odds(scenario) if floats else None, None
    if floats:
        grounding = [("Touches bottom at", holds)] if grounds_first else []
        for label, grams in (*grounding, ("Swamps at", swamps)):
            stones = counted(ceil(grams / scenario.stone_g), "stone")
            facts.append(Fact(label, f"{mass(grams, units)} ({stones})"))
        facts.append(Fact("Overflows after", water(room / pair.density, units)))
        bowls = _gauges(scenario, room)
        if found is None:
            advice.append(f"A game could last over {MAX_TESTS:,} Tests, too long to work out.")
    if found:
        facts += _game_facts(scenario, found, units)
    change = None
    if suggested := _suggest(setup, scenario, wanted):
        advised = suggested[1]
        if _is_taken(advised, scenario):
            advice.append(f"This set-up suits a game of about {wanted:.0f} Tests.")
        else:
            change = suggested[0]
            advice.append(_length_advice(change, advised, units))
        advice += _size_advice(advised)
    elif pair.swamps_at_g > 0:
        advice.append(f"No fill suits a game of {wanted:.0f} Tests. Try other bowls.")
    return Plan(
        fill_mm=round(pair.fill_mm, 2),
        start_mm=round(fill, 2),
        floats=floats,
        salt_helps=in_brine and not in_fresh,
        grounds_first=grounds_first,
        boat_holds_g=round(holds, 1),
        swamps_at_g=round(swamps, 1),
        overflows_after_ml=round(room / pair.density, 1),
        odds=found,
        facts=facts,
        advice=advice,
        change=change,
        bowls=bowls,
        drawing=_drawing(scenario, units),
        stones_each=_stones_each(setup, found),
    )
