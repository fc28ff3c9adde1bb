"""The scenes that pass across the screen, one after another, before it comes to rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tensionclock.panel.scenes import Scene
from tensionclock.panel.screen import reading_time
from tensionclock.rules.events import News

MAX_PROTECTED = 3


@dataclass(frozen=True, slots=True)
class Slide:
    """A scene that shows for a while."""

    scene: Scene
    seconds: float | None = None
    """None for as long as it takes to read."""
    kept: bool = False
    """Never skipped: if something interrupts it, it comes back."""
    ended: tuple[News, ...] = ()
    """The news of ended effects that it carries."""
    waits: bool = False
    """It is still shown after a peek or a list, unless newer news has come."""
    protected: bool = False
    """A roll or a reveal: news of points waits until the table has read it."""


class SlideQueue:
    """The slide that is showing, and those that wait behind it."""

    def __init__(self) -> None:
        self._slides: list[Slide] = []
        self._covered = False
        self.deadline: float | None = None

    @property
    def slide(self) -> Slide | None:
        return self._slides[0] if self._slides else None

    def present(self, slides: Sequence[Slide], now: float) -> None:
        """Show these at once, in place of whatever may be skipped."""
        passing = [slide for slide in slides if not slide.kept]
        kept = [slide for slide in (*self._slides, *slides) if slide.kept]
        self._replace(passing + kept, now)

    def follow(self, slides: Sequence[Slide], now: float) -> None:
        """Show these as soon as the table has read any roll or reveal."""
        protected = [slide for slide in self._slides if slide.protected]
        del protected[1 : 1 - MAX_PROTECTED]
        self.present([*protected, *slides], now)

    def append(self, slide: Slide, now: float) -> None:
        if slide not in self._slides:
            self._replace([*self._slides, slide], now)

    def revise(self, change: Callable[[Slide], Slide | None], now: float) -> None:
        self._replace([new for slide in self._slides if (new := change(slide))], now)

    def cover(self, covered: bool, now: float) -> None:
        """While a dialog has the screen, the slides wait."""
        if covered != self._covered:
            self._covered = covered
            if covered:
                self._slides = [slide for slide in self._slides if slide.kept or slide.waits]
            self._begin(now)

    def advance(self, now: float) -> None:
        if self.deadline is not None and now >= self.deadline:
            del self._slides[0]
            self._begin(now)

    def _replace(self, slides: list[Slide], now: float) -> None:
        showing, self._slides = self.slide, slides
        if self.slide is not showing:
            self._begin(now)

    def _begin(self, now: float) -> None:
        slide = None if self._covered else self.slide
        self.deadline = now + (slide.seconds or reading_time(slide.scene)) if slide else None
