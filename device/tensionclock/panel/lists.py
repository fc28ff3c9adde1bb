"""The dialogs that menus are made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tensionclock.engine.views.player import PlayerView
from tensionclock.panel.dialogs import Dialog, DialogContext
from tensionclock.panel.gestures import Gesture, hold, tap
from tensionclock.panel.scenes import Choice, Scene
from tensionclock.rules.command import Command
from tensionclock.signals import Button

KEYS = ("Choose", "Prev", "Back", "Next")
STEPS = {Button.SCALE: 1, Button.ROLL: -1}
"""How every list steps."""


def step_of(gesture: Gesture) -> int:
    return sum(STEPS.get(button, 0) for button in gesture.buttons)


class Option(NamedTuple):
    """One line of a list."""

    label: str
    choose: Callable[[], None]
    preview: PlayerView | None = None


class MenuPage(Dialog):
    """Part of a menu. No tap or chord reaches the game from here; undo, peek and menu do."""

    timeout = 15.0

    def take(self, gesture: Gesture) -> bool:
        if gesture.kind == "hold" and gesture != hold(Button.ADD):
            self.close()
            return False
        if gesture.kind == "tap":
            self.tapped(gesture)
        return True

    def tapped(self, gesture: Gesture) -> None:
        self.close()


class Picker(MenuPage):
    """A list to step through and choose from."""

    def __init__(
        self, context: DialogContext, title: str, options: Sequence[Option], picked: int = 0
    ) -> None:
        super().__init__(context)
        self._title = title
        self._options = options
        self._labels = tuple(option.label for option in options)
        self._picked = picked

    def tapped(self, gesture: Gesture) -> None:
        if gesture == tap(Button.ADD):
            self._options[self._picked].choose()
        elif gesture == tap(Button.CLEAR):
            self.close()
        else:
            self._picked = (self._picked + step_of(gesture)) % len(self._options)

    def scene(self) -> Scene:
        return Choice(self._title, self._labels, self._picked, KEYS)

    def preview(self) -> PlayerView | None:
        return self._options[self._picked].preview


def leave_menus(context: DialogContext) -> None:
    context.dialogs[:] = [dialog for dialog in context.dialogs if not isinstance(dialog, MenuPage)]


def sending(context: DialogContext, command: Command | None) -> Callable[[], None]:
    """A choice that sends its command and goes back to the game."""

    def choose() -> None:
        leave_menus(context)
        if command is not None:
            context.send(command)

    return choose
