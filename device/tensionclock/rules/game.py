"""The state of one campaign. This is what is saved, so every new field needs a default."""

from typing import Any, Literal

from msgspec import Struct, field, structs

from tensionclock.rules.dice import Answer, Draw, Roll
from tensionclock.rules.events import News
from tensionclock.rules.overflow.state import Overflow
from tensionclock.rules.party.state import Party
from tensionclock.rules.ready.state import Ready
from tensionclock.rules.words import opening_words

Mode = Literal["pool", "time", "clock", "overflow"]
DiceMode = Literal["pool", "time", "clock"]
Scale = Literal["minutes", "hours", "days", "daily", "delve"]

RealDice = Literal["off", "faces", "any_one"]
Unit = Literal["dice", "minutes", "hours", "days", "weeks"]
Counts = Literal["clears", "dice"]

SCALES: dict[Mode, tuple[Scale, ...]] = {
    "pool": (),
    "time": ("minutes", "hours", "days"),
    "clock": ("daily", "delve"),
    "overflow": (),
}
MODE_NAMES: dict[Mode, str] = {
    "clock": "Tension Clock",
    "pool": "Tension Pool",
    "time": "Time Pool",
    "overflow": "Overflow",
}
DICE_MODES: tuple[Mode, ...] = ("clock", "pool", "time")
POOL_HOURS: dict[Scale, int] = {"minutes": 1, "hours": 24, "days": 144, "delve": 1, "daily": 24}
"""How long a full pool lasts."""


class Watches(Struct, frozen=True):
    """What the six Watches are called, and the word for one."""

    names: tuple[str, ...] = ("Dawn", "Morning", "Afternoon", "Evening", "Night", "Small Hours")
    word: str = "Watch"


class Options(Struct):
    """A campaign's house rules."""

    roll_twice: bool = False
    show_torch: bool = True
    delve_moves_day: bool = True
    real_dice: RealDice = "off"


class Calendar(Struct):
    """The names of the days, months and seasons, and whether players see the date."""

    shown: bool = False
    day_names: tuple[str, ...] = (
        *("Firstday", "Secondday", "Thirdday", "Fourthday", "Fifthday", "Restday"),
    )
    month_names: tuple[str, ...] = (
        *("Thaw", "Sowing", "Greening", "Highsun", "Haze"),
        *("Harvest", "Leaffall", "Frost", "Deepcold", "Lastsnow"),
    )
    season_names: tuple[str, ...] = ("Spring", "Summer", "Autumn", "Winter")
    offset: int = 0
    """Days from the first of year 1 to the day on which the campaign began."""


class Effect(Struct):
    """A torch, a spell or anything else that runs out."""

    name: str
    minutes_left: int = 0
    counts: Counts = "clears"
    hidden: bool = False
    light: bool = False
    format_1_hours: int = field(default=0, name="hours_left")

    def __post_init__(self) -> None:
        self.minutes_left += 60 * self.format_1_hours
        self.format_1_hours = 0


class Preset(Struct, frozen=True):
    """An effect that starts in one tap."""

    name: str
    amount: int
    unit: Unit
    light: bool = False


class Expired(Struct, frozen=True):
    """A hidden effect that has run out, and that the GM has yet to see."""

    effect: str
    name: str


class Complication(Struct, frozen=True):
    """A hit that waits for the GM to reveal or dismiss it."""

    id: int
    roll: Roll
    cause: str
    when: str
    overdue: bool = False
    """It has waited through a further clear."""
    tier: str = ""
    text: str = ""
    source: str = ""
    """The total and the table that it was drawn from."""
    headline: str = ""
    """A few words: the entry's own, or else its opening."""

    def __post_init__(self) -> None:
        if self.text and not self.headline:
            structs.force_setattr(self, "headline", opening_words(self.text))


class Place(Struct, frozen=True):
    """Somewhere that the party can be, and the table that hits draw from there."""

    table: str | None
    scale: str | None = None
    """The one clock or scale on which it applies, or `pool`. None is all of them."""


class Awaiting(Struct, frozen=True):
    """A command that waits for a throw of real dice."""

    command: dict[str, Any]
    answers: tuple[Answer, ...]
    count: int


class Headlines(Struct, frozen=True):
    """The news of the latest public command. Only public commands move the beat."""

    beat: int = 0
    items: tuple[News, ...] = ()
    skipped: str = ""
    """How much time it passed, in words, if that was more than a die's or was an early clear's."""


class KeptNews(Struct, frozen=True):
    """News that stays in front of the players, and the beat at which it came."""

    beat: int
    news: News


def _first_tables() -> dict[str, str | None]:
    indoors = dict.fromkeys(("pool", "minutes", "delve"), "dungeon")
    return {**indoors, "hours": "wilderness", "daily": "wilderness", "days": "town"}


def _first_presets() -> dict[str, Preset]:
    return {
        "torch": Preset("Torch", 1, "hours", light=True),
        "lantern": Preset("Lantern", 6, "hours", light=True),
        "candle": Preset("Candle", 2, "hours", light=True),
        "spell": Preset("Spell", 30, "minutes"),
    }


class Game(Struct):
    """Everything that undo takes back."""

    mode: Mode = "clock"
    scales: dict[Mode, Scale] = field(default_factory=lambda: {"time": "minutes", "clock": "daily"})
    pools: dict[str, int] = {}
    """The dice of `pool`, `time` and each clock: one that is put away keeps its dice."""
    paused: bool = False
    last_roll: Roll | None = None
    clock_days: int = 0
    delve_hours: int = 0
    """Cleared on Delve, and not yet turned into Watches."""
    time_hours: int = 0
    time_minutes: int = 0
    """Gone on the Time Pool before the dice now in it. Only a change of scale leaves minutes."""
    options: Options = field(default_factory=Options)
    watches: Watches = Watches()
    watch_sets: dict[str, Watches] = {}
    calendar: Calendar = field(default_factory=Calendar)
    effects: dict[str, Effect] = {}
    presets: dict[str, Preset] = field(default_factory=_first_presets)
    expired: list[Expired] = []
    dark: bool = False
    """A light has gone out, and left none burning."""
    pending: list[Complication] = []
    dismissed: list[Complication] = []
    """The latest few since the last roll, which can be brought back."""
    last_revealed: Complication | None = None
    last_draw: Draw | None = None
    hits: int = 0
    hits_before: int | None = None
    """As `hits` stood before the latest command that rolled. Format 1 does not say."""
    awaiting: Awaiting | None = None
    scale_tables: dict[str, str | None] = field(default_factory=_first_tables)
    places: dict[str, Place] = {}
    place: str | None = None
    """Where the party is, if that place is tied to no scale."""
    scale_places: dict[str, str] = {}
    """Where the party is on each scale."""
    note: str = ""
    """The GM's own, for the next evening."""
    overflow: Overflow | None = None
    dice_mode: DiceMode = "clock"
    """The mode that Overflow last took the ring from."""
    ready: Ready = field(default_factory=Ready)
    party: Party = field(default_factory=Party)
    headlines: Headlines = Headlines()
    earlier_news: tuple[KeptNews, ...] = ()
    """What was kept when the headlines came."""

    @property
    def scale(self) -> Scale | None:
        return self.scales.get(self.mode)

    @property
    def dice(self) -> int:
        return self.pools.get(self._pool, 0)

    def switch_to(self, mode: Mode) -> None:
        if mode == "overflow" and self.mode != "overflow":
            self.dice_mode = self.mode
        self.mode = mode

    def put_dice(self, count: int) -> None:
        self.pools[self._pool] = count

    @property
    def _pool(self) -> str:
        return self.scales["clock"] if self.mode == "clock" else self.mode
