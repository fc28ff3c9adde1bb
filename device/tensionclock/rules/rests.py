"""The spans of time that the box and the console offer on each scale."""

from typing import NamedTuple

from tensionclock.rules.dice import FULL
from tensionclock.rules.game import POOL_HOURS, Scale
from tensionclock.rules.telling_time import DAY_HOURS, WEEK_DAYS, die_minutes
from tensionclock.rules.words import dice_words

_HOURS = {"An hour": 1, "A night": 8, "A day": DAY_HOURS, "A week": WEEK_DAYS * DAY_HOURS}
TRAVEL_SCALES: tuple[Scale, ...] = ("daily", "hours", "days")
"""Those on which several days are offered."""


class Stretch(NamedTuple):
    """A length of time to let pass, and what that does to the pool."""

    name: str
    minutes: int
    cost: str


def _spans(scale: Scale) -> list[Stretch]:
    dice = {name: hours * 60 // die_minutes(scale) for name, hours in _HOURS.items()}
    return [
        Stretch(name, _HOURS[name] * 60, dice_words(count) if count < FULL else "one roll")
        for name, count in dice.items()
        if count
    ]


SPANS: dict[Scale, list[Stretch]] = {scale: _spans(scale) for scale in POOL_HOURS}
"""One that is shorter than a die is left out, since it would cost a whole die."""
