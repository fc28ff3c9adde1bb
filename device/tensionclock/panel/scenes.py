"""What the screen can show, as plain data. The panel picks a scene; `panel.screen` draws it."""

from dataclasses import dataclass

from tensionclock.panel.wifi_status import Hotspot


@dataclass(frozen=True, slots=True)
class Running:
    """An effect, as the resting screen marks it."""

    name: str
    light: bool
    last_die: bool


@dataclass(frozen=True, slots=True)
class Rest:
    """The clock at rest."""

    title: str
    detail: str
    dice: int
    paused: bool = False
    warning: str = ""
    """A few words that stay on screen, such as "Not saving"."""
    torch: bool = False
    """Draw a torch that burns down as the dice go in."""
    hint: str = ""
    """Quieter than a warning, and hidden by one."""
    effects: tuple[Running, ...] = ()
    """Hidden by a warning or a hint."""
    burnt: int | None = None
    """How far the torch has burnt down, if not as far as the dice."""


@dataclass(frozen=True, slots=True)
class Throw:
    """A roll. Dice whose faces are secret, or were never told, are drawn blank."""

    count: int
    faces: tuple[int, ...] | None
    caption: str


@dataclass(frozen=True, slots=True)
class Notice:
    """A heading over some text, which pages when it is long."""

    title: str
    text: str = ""
    keys: tuple[str, str, str, str] | None = None
    """What ADD, ROLL, CLEAR and SCALE do now; an empty string for one that does nothing."""


@dataclass(frozen=True, slots=True)
class Choice:
    """A list with one line picked."""

    title: str
    options: tuple[str, ...]
    picked: int
    keys: tuple[str, str, str, str] | None = None


@dataclass(frozen=True, slots=True)
class Secret:
    """A peek. Its first page has the faces, the verdict and the headline."""

    faces: tuple[int, ...] | None
    verdict: str
    cards: tuple[str, ...]
    """The texts that follow, each from a new page."""
    small: bool
    """Drawn for a cupped hand to cover, because the whole table sees the screen."""
    headline: str = ""
    page: int | None = None
    """None turns the pages at a reader's pace."""


@dataclass(frozen=True, slots=True)
class FaceEntry:
    """Real dice, being entered one at a time."""

    title: str
    count: int
    entered: tuple[int, ...]
    face: int | None
    """Of the die that is next, once one is picked."""
    keys: tuple[str, str, str, str]


@dataclass(frozen=True, slots=True)
class Code:
    """A request to pair."""

    code: str
    name: str
    place: str
    """Such as "2 of 3"."""
    keys: tuple[str, str, str, str]


@dataclass(frozen=True, slots=True)
class Address:
    """A web address as a QR code."""

    url: str
    caption: str = ""


@dataclass(frozen=True, slots=True)
class JoinCode:
    """A QR code that joins the hotspot, with its name and password."""

    hotspot: Hotspot


@dataclass(frozen=True, slots=True)
class Gauges:
    """Overflow at rest: the bowls, and the player who is picked."""

    name: str
    lines: tuple[str, str]
    water: float
    boat: float
    banner: str
    keys: tuple[str, str, str, str]


@dataclass(frozen=True, slots=True)
class Chips:
    """Party Tension, or a pool's points."""

    title: str
    count: int
    caption: str
    keys: tuple[str, str, str, str] | None = None


@dataclass(frozen=True, slots=True)
class Boxes:
    """A plot, or an antagonist's bar."""

    title: str
    marked: int
    size: int | None
    """None while it is hidden: then only the marked boxes are drawn."""
    caption: str
    keys: tuple[str, str, str, str] | None = None


@dataclass(frozen=True, slots=True)
class Pips:
    """Action dice or a fortune roll, where a 1 is a face like any other."""

    title: str
    faces: tuple[int, ...]
    caption: str


_Points = Chips | Boxes | Pips
_Codes = Code | Address | JoinCode
Scene = _Points | _Codes | Gauges | Rest | Throw | Notice | Choice | Secret | FaceEntry


@dataclass(frozen=True, slots=True)
class Picture:
    """One still of a scene. Equal pictures draw equal images."""

    scene: Scene
    step: int = 0
    """How far the scene has scrolled or paged."""
    shift: tuple[int, int] = (0, 0)
    """Up to two pixels each way, against burn-in."""
    dim: bool = False
