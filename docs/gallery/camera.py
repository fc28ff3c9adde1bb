"""A box in virtual time that keeps pictures of itself, decoded from its buses."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

from tensionclock.panel.ring.animations import Animation
from tensionclock.panel.ring.sequence import Timeline
from tensionclock.panel.scenes import Scene
from tensionclock.rules.events import News
from tensionclock.signals import Button, Segments
from tests.support.weighing import WeighingBox
from tests.support.wifi import WifiBox

FRAMES = 10
SETTLED = 2.0


@dataclass(frozen=True)
class Shot:
    """The screen and the ring at one moment."""

    caption: str
    bits: bytes
    contrast: int
    ring: Segments
    scene: Scene


@dataclass(frozen=True)
class Strip:
    """The ring's frames through one animation, with the news that set it off."""

    caption: str
    seconds: float
    frames: tuple[Segments, ...]
    news: frozenset[str]
    moves: frozenset[Animation]


@dataclass
class Sheet:
    """One chapter's shots, under its title and introduction."""

    title: str
    words: str
    shots: list[Shot] = field(default_factory=list)


@dataclass
class Album:
    """Every sheet and strip of the gallery."""

    sheets: dict[str, Sheet]
    strips: dict[str, list[Strip]] = field(default_factory=dict)


class Camera(WeighingBox, WifiBox):
    """A virtual box that records shots and strips as it is played."""

    def __init__(self, folder: Path, sheet: Sheet, strips: list[Strip]) -> None:
        self.sheet, self.strips = sheet, strips
        super().__init__(folder)
        self.do("set_device", brightness=100)
        self.wait(10)

    @property
    def scene(self) -> Scene:
        return self.box.self_test.dialog.scene if self.box.self_test else super().scene

    def shoot(self, caption: str, after: float = 0.3) -> None:
        self.wait(after)
        bits, ring = self.buses.screen_bits(), tuple(self.buses.segments())
        self.sheet.shots.append(Shot(caption, bits, self.buses.contrast(), ring, self.scene))

    def still(self, caption: str) -> None:
        """Once every passing screen has gone."""
        self.shoot(caption, 30)

    def record(self, caption: str, seconds: float, news: Sequence[News] = ()) -> None:
        moves = frozenset(span[2] for span in self._timeline._spans) if self._moving else ()
        frames = []
        for _ in range(FRAMES):
            frames.append(tuple(self.buses.segments()))
            self.wait(seconds / (FRAMES - 1))
        kinds = frozenset(item.kind for item in news)
        self.strips.append(Strip(caption, seconds, tuple(frames), kinds, frozenset(moves)))

    @contextmanager
    def filming(self, caption: str, *, screen: str = "") -> Iterator[None]:
        """Film what the block sets off, to its end. `screen` captions a shot of it as well."""
        self.wait(SETTLED)
        news: list[News] = []
        self.engine.listen(news.extend)
        yield
        self.wait(0)
        bits, contrast, scene = self.buses.screen_bits(), self.buses.contrast(), self.scene
        self.record(caption, self._timeline.end - self.clock.now + 0.02, tuple(news))
        if screen:
            ring = self.strips[-1].frames[FRAMES // 2]
            self.sheet.shots.append(Shot(screen, bits, contrast, ring, scene))

    def film(self, caption: str, command: str, *, screen: str = "", **fields: object) -> None:
        with self.filming(caption, screen=screen):
            self.do(command, **fields)

    def film_slap(self, caption: str, *buttons: Button, screen: str = "") -> None:
        with self.filming(caption, screen=screen):
            self.slap(*buttons)

    def ask_to_pair(self) -> None:
        """A phone asks to pair, and always gets the same code."""
        with mock.patch("secrets.choice", return_value=4827):
            self.on_loop(self.box.pairing_requests.add, "Android phone", "phone", "0" * 64)

    @contextmanager
    def failing_card(self) -> Iterator[None]:
        self.assembly.database.close()
        with mock.patch("sqlite3.connect", side_effect=sqlite3.OperationalError("disk I/O error")):
            yield

    @property
    def _timeline(self) -> Timeline:
        """Read only to time a film, and to list the animations in it."""
        return self.box.panel.context.ring._timeline

    @property
    def _moving(self) -> bool:
        return bool(self._timeline) and self._timeline.end > self.clock.now


Chapter = Callable[[Camera], None]
