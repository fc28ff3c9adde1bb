"""Lengths, masses and volumes as people write them, in metric or in inches."""

import re
import unicodedata
from typing import Literal, NamedTuple

from tensionclock.errors import UserError
from tensionclock.planner.bowls import INCH

Units = Literal["metric", "inches"]
OUNCE = 28.349523125
FLUID_OUNCE = 29.5735295625
MINUTES_A_TEST = 5


class Measure(NamedTuple):
    """A kind of quantity: how it may be written, and its allowed range."""

    units: dict[str, float]
    """The size of each unit, in the base unit, by its spellings."""
    base: str
    bare: tuple[str, str]
    """What a number with no unit means: in metric, and in inches."""
    example: str
    least: float
    most: float

    def size_of(self, unit: str) -> float | None:
        singulars = {unit, unit.removesuffix("s"), unit.removesuffix("es")}
        return next((size for it, size in self.units.items() if singulars & {*it.split()}), None)


_METRIC_LENGTHS = {"mm millimetre millimeter": 1.0, "cm centimetre centimeter": 10, "m": 1000}
_LENGTHS = _METRIC_LENGTHS | {'in inch " ” ″': INCH}
_MASSES = {"g gram": 1, "kg kilogram": 1000, "oz ounce": OUNCE, "lb pound": 16 * OUNCE}
_US_VOLUMES = {"floz oz": FLUID_OUNCE, "tbsp": FLUID_OUNCE / 2, "cup": 8 * FLUID_OUNCE}
_VOLUMES = _US_VOLUMES | {"ml g": 1, "cl": 10, "l litre liter kg": 1000}
_TESTS = {"test t": 1, "h hr hour": 60 / MINUTES_A_TEST, "m min minute": 1 / MINUTES_A_TEST}

LENGTH = Measure(_LENGTHS, "mm", ("cm", "in"), "6.5cm or 2.5in", 1, 2000)
MASS = Measure(_MASSES, "g", ("g", "oz"), "400g or 14oz", 0.1, 50_000)
WATER = Measure(_VOLUMES, "ml", ("ml", "floz"), "30ml or 1floz", 0.1, 50_000)
GAME = Measure(_TESTS, "tests", ("test", "test"), "40 (Tests), 3h or 90min", 5, 200)

_AMOUNT = re.compile(r"(?:(?:(\d+)[ -]+)?(\d+)/([1-9]\d*)|(\d*[.,]?\d+)) *([^\d ]*) *", re.ASCII)


def _normalise(text: str) -> str:
    text = re.sub("([¼-¾⅐-⅞])", r" \1", text.replace("″", '"'))
    text = unicodedata.normalize("NFKC", text).lower().replace("\N{FRACTION SLASH}", "/")
    return re.sub(r"fl\.? *oz", "floz", " ".join(text.split()))


def _total(text: str, measure: Measure, bare: str) -> float | None:
    """The sum of its parts, as in "1lb 2oz", or None if it cannot be read."""
    parts = list(_AMOUNT.finditer(text)) if len(text) <= 40 else []
    if not parts or "".join(part[0] for part in parts) != text:
        return None
    total = 0.0
    for whole, over, under, decimal, written in (part.groups("") for part in parts):
        unit = written.rstrip(".") or (bare if len(parts) == 1 else "")
        if not (size := measure.size_of(unit)):
            return None
        if size == 1 and re.fullmatch(r"[1-9]\d?,\d{3}", decimal):
            decimal = decimal.replace(",", "")  # Nobody weighs a bowl to the milligram.
        fraction = int(whole or 0) + int(over) / int(under) if over else 0
        total += size * (fraction or float(decimal.replace(",", ".") or 0))
    return total


def read(text: str, what: str, measure: Measure, units: Units, bare: str = "") -> float:
    amount = _total(_normalise(text), measure, bare or measure.bare[units == "inches"])
    if amount is None:
        raise UserError(f"Cannot read {text[:40]!r} as {what}. Write it like {measure.example}.")
    if not measure.least <= amount <= measure.most:
        span = f"{measure.least:g} to {measure.most:,g} {measure.base}"
        raise UserError(f"Give {what} from {span}; {text!r} is outside that.")
    return amount


def read_size(text: str, whose: str, units: Units) -> tuple[float, float]:
    """Rim diameter and height. A unit on one serves for both."""
    sides = [side.strip() for side in re.split(r"[x\N{MULTIPLICATION SIGN}*]|by", _normalise(text))]
    if len(sides) != 2:
        raise UserError(
            f"Cannot read {text[:40]!r} as the {whose}'s size. "
            "Give its rim diameter and height, like 24x11cm or 9.5x4in."
        )
    bare = next((unit for side in sides for unit in re.findall(r'[a-z"”]+', side)), "")
    return (
        read(sides[0], f"the {whose}'s diameter", LENGTH, units, bare),
        read(sides[1], f"the {whose}'s height", LENGTH, units, bare),
    )


def _short(amount: float) -> str:
    return f"{amount:.0f}" if amount >= 100 else f"{amount:.3g}"


def length(mm: float, units: Units) -> str:
    return f"{round(mm / INCH, 2):g} in" if units == "inches" else f"{round(mm, 1):g} mm"


def mass(grams: float, units: Units) -> str:
    return f"{_short(grams / OUNCE)} oz" if units == "inches" else f"{_short(round(grams, 1))} g"


def water(ml: float, units: Units) -> str:
    if units == "inches":
        return f"{_short(ml / FLUID_OUNCE)} fl oz"
    return f"{ml / 1000:.3g} L" if ml >= 1000 else f"{_short(round(ml, 1))} ml"
