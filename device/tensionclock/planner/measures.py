"""Lengths, masses and volumes as people write them, in metric or in inches."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from tensionclock.errors import Mistake
from tensionclock.planner.bowls import INCH

Units = Literal["metric", "inches"]
OUNCE = 28.349523125
FLUID_OUNCE = 29.5735295625


@dataclass(frozen=True)
class Measure:
    units: dict[str, float]
    """The first is the base. The second and third are meant by a bare number, by system."""
    example: str
    least: float
    most: float


def _named(*units: tuple[str, float]) -> dict[str, float]:
    return {name: size for names, size in units for name in names.split()}


LENGTH = Measure(
    _named(
        ("mm", 1),
        ("cm", 10),
        ('in inch " ” ″', INCH),
        ("millimetre millimeter", 1),
        ("centimetre centimeter", 10),
        ("m", 1000),
    ),
    "6.5cm or 2.5in",
    1,
    2000,
)
MASS = Measure(
    _named(
        ("g", 1), ("gram", 1), ("oz ounce", OUNCE), ("lb pound", 16 * OUNCE), ("kg kilogram", 1000)
    ),
    "400g or 14oz",
    0.1,
    50_000,
)
WATER = Measure(
    _named(
        ("ml", 1),
        ("g", 1),
        ("floz oz", FLUID_OUNCE),
        ("cl", 10),
        ("l litre liter kg", 1000),
        ("tbsp", FLUID_OUNCE / 2),
        ("cup", 8 * FLUID_OUNCE),
    ),
    "30ml or 1floz",
    0.1,
    50_000,
)
MINUTES_A_TEST = 5
GAME = Measure(
    _named(("tests test", 1), ("t", 1), ("h hr hour", 60 / MINUTES_A_TEST))
    | _named(("min minute m", 1 / MINUTES_A_TEST)),
    "40 (Tests), 3h or 90min",
    5,
    200,
)

_AMOUNT = re.compile(r"(?:(?:(\d+)[ -]+)?(\d+)/([1-9]\d*)|(\d*[.,]?\d+)) *([^\d ]*) *", re.ASCII)


def _tidy(text: str) -> str:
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
        size = measure.units.get(unit) or measure.units.get(re.sub("e?s$", "", unit))
        size = size or measure.units.get(unit.removesuffix("s"))
        if not size:
            return None
        if size == 1 and re.fullmatch(r"[1-9]\d?,\d{3}", decimal):
            decimal = decimal.replace(",", "")  # Nobody weighs a bowl to the milligram.
        fraction = int(whole or 0) + int(over) / int(under) if over else 0
        total += size * (fraction or float(decimal.replace(",", ".") or 0))
    return total


def read(text: str, what: str, measure: Measure, units: Units, bare: str = "") -> float:
    names = list(measure.units)
    amount = _total(_tidy(text), measure, bare or names[2 if units == "inches" else 1])
    if amount is None:
        raise Mistake(f"Cannot read {text[:40]!r} as {what}. Write it like {measure.example}.")
    if not measure.least <= amount <= measure.most:
        span = f"{measure.least:g} to {measure.most:,g} {names[0]}"
        raise Mistake(f"Give {what} from {span}; {text!r} is outside that.")
    return amount


def read_size(text: str, whose: str, units: Units) -> tuple[float, float]:
    """Rim diameter and height. A unit on one serves for both."""
    sides = [side.strip() for side in re.split(r"[x\N{MULTIPLICATION SIGN}*]|by", _tidy(text))]
    if len(sides) != 2:
        raise Mistake(
            f"Cannot read {text[:40]!r} as the {whose}'s size. "
            "Give its rim diameter and height, like 24x11cm or 9.5x4in."
        )
    bare = next((unit for side in sides for unit in re.findall(r'[a-z"”]+', side)), "")
    return (
        read(sides[0], f"the {whose}'s diameter", LENGTH, units, bare),
        read(sides[1], f"the {whose}'s height", LENGTH, units, bare),
    )


def units_of(size: str) -> Units:
    return "inches" if re.search('in|["”″]', size.lower()) else "metric"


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
