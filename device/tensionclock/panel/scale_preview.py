"""Taps on SCALE only look ahead. A change that would roll the pool waits for CLEAR."""

from collections.abc import Sequence

from msgspec.structs import replace

from tensionclock.engine.commands import SetDevice
from tensionclock.engine.views.player import PlayerView
from tensionclock.panel.dialogs import Dialog, DialogContext
from tensionclock.panel.gestures import Gesture, tap
from tensionclock.panel.scenes import Choice, Notice, Scene
from tensionclock.rules.complications import Dismiss, Reveal
from tensionclock.rules.events import News
from tensionclock.rules.game import SCALES
from tensionclock.rules.modes import SetScale
from tensionclock.rules.pool import Clear, Pause, Resume, RollPool
from tensionclock.signals import Button

TAKES_EFFECT = 1.5
LAPSES = 5.0

# Any other command in flight may leave dice in a pool that looks empty.
_ADDS_NO_DICE = (Clear, Dismiss, Pause, Resume, Reveal, RollPool, SetDevice, SetScale)


class ScalePreview(Dialog):
    """Shows the scale that is picked, and changes to it once the GM stops tapping."""

    def __init__(self, context: DialogContext) -> None:
        super().__init__(context)
        self._mode = context.mode
        self._scales = SCALES[context.mode]
        self._picked = self._scales.index(context.scale)
        self._next()

    def take(self, gesture: Gesture) -> bool:
        if gesture == tap(Button.SCALE):
            self._next()
            return True
        if self._asking and gesture == tap(Button.CLEAR):
            self.close()
            self._send(may_roll=True)
            return True
        self.lapse()
        return False

    def lapse(self) -> None:
        self.close()
        if not self._asking and not self._would_roll():
            self._send(may_roll=False)

    def game_changed(self, news: Sequence[News]) -> None:
        if self.context.mode != self._mode or any(item.kind == "campaign" for item in news):
            self.close()
        elif not self._asking and self._would_roll():
            self._ask(True)
            self.context.touched = self.context.now

    def scene(self) -> Scene:
        names = tuple(scale.capitalize() for scale in self._scales)
        if self._asking:
            title = f"To {names[self._picked]}?"
            return Notice(title, "This rolls and clears the pool.", ("", "", "Yes", "Next"))
        return Choice("Clock" if self._mode == "clock" else "Scale", names, self._picked)

    def preview(self) -> PlayerView | None:
        view, scale = self.context.view, self._scales[self._picked]
        if scale == view.scale:
            return None
        return replace(view, mode=self._mode, scale=scale, torch=scale == "delve")

    def _next(self) -> None:
        self._picked = (self._picked + 1) % len(self._scales)
        self._ask(self._would_roll())

    def _ask(self, asking: bool) -> None:
        # A question once put stays until it is answered, so that CLEAR keeps its meaning.
        self._asking = asking
        self.timeout = LAPSES if asking else TAKES_EFFECT

    def _would_roll(self) -> bool:
        context = self.context
        unsure = not all(isinstance(sent, _ADDS_NO_DICE) for sent in context.in_flight)
        return self._mode == "time" and self._changes() and (context.view.dice > 0 or unsure)

    def _changes(self) -> bool:
        return self._scales[self._picked] != self.context.scale

    def _send(self, *, may_roll: bool) -> None:
        if self._changes():
            self.context.send(SetScale(scale=self._scales[self._picked], may_roll=may_roll))
