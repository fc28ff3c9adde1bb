"""Game time in words: exact on the Time Pool, vague on the Clock."""

from collections.abc import Sequence

from msgspec import Struct

from tensionclock.rules.dice import FULL, odds
from tensionclock.rules.events import News
from tensionclock.rules.game import MODE_NAMES, POOL_HOURS, SCALES, Game, Scale
from tensionclock.rules.words import counted, dice_words

DAY_HOURS = 24
DAY_MINUTES = DAY_HOURS * 60
WEEK_DAYS = 6
MONTH_DAYS = 6 * WEEK_DAYS
SEASON_OF_MONTH = (0, 0, 1, 1, 1, 2, 2, 3, 3, 3)
YEAR_DAYS = len(SEASON_OF_MONTH) * MONTH_DAYS

_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
_DELVE_HOUR = (
    "A fresh hour",
    "The hour is young",
    "Time slips by",
    "Half gone",
    "The hour wanes",
    "Nearly spent",
)
_VAGUE = (
    (1 / 3, "several minutes"),
    (2 / 3, "part of an hour"),
    (1.5, "about an hour"),
    (5, "a few hours"),
    (17, "many hours"),
    (35, "about a day"),
    (119, "a few days"),
    (215, "about a week"),
    (719, "a few weeks"),
)


class Date(Struct, frozen=True):
    """A day of the campaign's calendar."""

    year: int
    month: int
    day: int
    words: str
    season: str


def die_minutes(scale: Scale) -> int:
    return POOL_HOURS[scale] * 60 // FULL


def time_pool_minutes(game: Game) -> int:
    """All the time that has passed on the Time Pool, with its dice, even while it is put away."""
    in_pool = game.pools.get("time", 0) * die_minutes(game.scales["time"])
    return game.time_hours * 60 + game.time_minutes + in_pool


def days_gone(game: Game) -> int:
    return game.clock_days + time_pool_minutes(game) // DAY_MINUTES


def date(game: Game) -> Date:
    calendar = game.calendar
    year, of_year = divmod(days_gone(game) + calendar.offset, YEAR_DAYS)
    month, day = divmod(of_year, MONTH_DAYS)
    words = f"{calendar.day_names[day % WEEK_DAYS]}, {day + 1} {calendar.month_names[month]}"
    return Date(year + 1, month + 1, day + 1, words, calendar.season_names[SEASON_OF_MONTH[month]])


def watch_name(game: Game) -> str:
    return game.watches.names[game.pools.get("daily", 0)]


def label(game: Game) -> str:
    """The word that names where the game stands."""
    if game.scale is None:
        return MODE_NAMES[game.mode]
    return watch_name(game) if game.scale == "daily" else game.scale.capitalize()


def detail(game: Game) -> str:
    """A short line to go under the label."""
    if game.mode == "pool":
        return f"{odds(game.dice):.0f}% risk"
    if game.mode == "time":
        return moment(game)
    if game.scale == "daily":
        return f"{_ORDINALS[game.dice]} {game.watches.word}"
    return _DELVE_HOUR[game.dice] if game.scale == "delve" else ""


def moment(game: Game) -> str:
    """When something happened, in words that players may read."""
    if game.scale is None:
        return MODE_NAMES[game.mode]
    if game.mode == "time":
        hour, minute = divmod(time_pool_minutes(game) % DAY_MINUTES, 60)
        return f"Day {days_gone(game) + 1}, {hour}:{minute:02}"
    day = date(game).words if game.calendar.shown else f"Day {days_gone(game) + 1}"
    return f"{day}, {watch_name(game)}" + (", delving" if game.scale == "delve" else "")


def exact_span(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, DAY_HOURS)
    weeks, days = divmod(days, WEEK_DAYS)
    parts = ((weeks, "week"), (days, "day"), (hours, "hour"), (minutes, "minute"))
    return ", ".join(counted(amount, unit) for amount, unit in parts if amount)


def span(game: Game, minutes: int) -> str:
    """A length of time, as exactly as this mode lets players know it."""
    if game.mode == "time":
        return exact_span(minutes)
    return next((words for hours, words in _VAGUE if minutes <= hours * 60), "a long while")


def _minutes_gone(game: Game, scale: Scale) -> int:
    if scale in SCALES["time"]:
        return time_pool_minutes(game)
    pools = game.clock_days if scale == "daily" else game.delve_hours
    return (pools * FULL + game.pools.get(scale, 0)) * die_minutes(scale)


def skipped(before: Game, after: Game, news: Sequence[News]) -> str:
    """How much time a command passed, if that is more than the table would take for granted."""
    if after.scale is None or any(it.kind == "correction" for it in news):
        return ""
    minutes = _minutes_gone(after, after.scale) - _minutes_gone(before, after.scale)
    dice = minutes // die_minutes(after.scale)
    early = any(it.kind == "clear" and it.count < FULL for it in news)
    if dice < (1 if early else 2):
        return ""
    if after.scale == "daily" and dice % FULL == 0:
        return counted(dice // FULL, "day")
    # A count of many dice would tell players the hours of a delve.
    return span(after, minutes) + (f" ({dice_words(dice)})" if dice < FULL else "")
