"""Real dice: the question that stands in for the resting screen while a throw is awaited."""

from collections.abc import Sequence

from tensionclock.engine.views.player import Awaited
from tensionclock.panel.dialogs import DialogContext
from tensionclock.panel.gestures import Gesture, hold, tap
from tensionclock.panel.scenes import FaceEntry, Notice, Scene
from tensionclock.rules.events import News
from tensionclock.rules.real_dice import AnswerRoll, CancelRoll
from tensionclock.rules.words import dice_words
from tensionclock.signals import Button

SETTLES = 0.7
"""A tap this soon after the question, or after another such tap, was meant for the game."""

_SIDES = 6
_STILL_WORK = (hold(Button.CLEAR), hold(Button.SCALE))


class Throwing:
    """Asks what the real dice showed. ADD alone never answers, so stray slaps cannot."""

    def __init__(self, context: DialogContext) -> None:
        self._context = context
        self._begin()

    def _begin(self) -> None:
        self._awaited = self._context.view.awaiting
        self._faces: list[int] = []
        self._face: int | None = None
        self._listens_at = self._context.now + SETTLES

    def game_changed(self, news: Sequence[News]) -> None:
        afresh = any(item.kind in ("throw", "undo", "redo", "campaign") for item in news)
        if afresh or self._context.view.awaiting != self._awaited:
            self._begin()

    def take(self, gesture: Gesture) -> bool:
        """False leaves the gesture to the game."""
        context, awaited = self._context, self._awaited
        if awaited is None or gesture in _STILL_WORK:
            return False
        if any(isinstance(sent, AnswerRoll | CancelRoll) for sent in context.in_flight):
            return True
        if context.slides.slide or context.now < self._listens_at:
            # The labels were not up, or not for long enough to be read.
            context.slides.present([], context.now)
            self._listens_at = context.now + SETTLES
            context.signal_refusal()
        elif not self._answer(awaited, gesture):
            context.signal_refusal()
        return True

    def _answer(self, awaited: Awaited, gesture: Gesture) -> bool:
        if gesture == tap(Button.CLEAR):
            if self._faces:
                self._face = self._faces.pop()
            else:
                self._context.send(CancelRoll())
        elif awaited.secret:
            return False
        elif gesture in (tap(Button.ROLL), tap(Button.SCALE)):
            forward = gesture == tap(Button.SCALE)
            if awaited.wants == "any_one":
                self._context.send(AnswerRoll(any_one=not forward))
            elif forward:
                self._face = (self._face or 0) % _SIDES + 1
            else:
                self._face = (self._face or 1) - 1 or _SIDES
        elif gesture == tap(Button.ADD) and self._face:
            if len(self._faces) + 1 == awaited.count:
                self._context.send(AnswerRoll(faces=(*self._faces, self._face)))
            else:
                self._faces.append(self._face)
                self._face = None
        else:
            return False
        return True

    def scene(self) -> Scene | None:
        if (awaited := self._awaited) is None:
            return None
        title = f"Throw {dice_words(awaited.count)}"
        if awaited.secret:
            text = "In secret: answer on the GM's console."
            if not self._context.status.paired:
                text = "No console! Hold SCALE to pair one, or turn Real dice off."
            return Notice(title, text, ("", "", "Call off", ""))
        if awaited.wants == "any_one":
            return Notice(title, "Any 1?", ("", "Yes", "Call off", "No"))
        enter = "Done" if len(self._faces) + 1 == awaited.count else "Enter"
        keys = (enter, "Down", "Back" if self._faces else "Call off", "Up")
        return FaceEntry(title, awaited.count, tuple(self._faces), self._face, keys)
