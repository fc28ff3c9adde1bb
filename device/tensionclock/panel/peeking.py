"""The GM's look at the secrets, for as long as ROLL is held."""

from dataclasses import replace

from tensionclock.panel.dialogs import Dialog, DialogContext
from tensionclock.panel.gestures import Gesture, meanwhile
from tensionclock.panel.reports import secret
from tensionclock.panel.scenes import Secret
from tensionclock.panel.screen import step_at
from tensionclock.rules.complications import Dismiss
from tensionclock.signals import Button


class Peeking(Dialog):
    """Shows the secrets until ROLL is let go."""

    def __init__(self, context: DialogContext) -> None:
        super().__init__(context)
        self._peek = context.peek()
        self._since = context.now
        self._page: int | None = None

    def take(self, gesture: Gesture) -> bool:
        if gesture == meanwhile(Button.CLEAR):
            self.context.send(Dismiss())
        elif gesture == meanwhile(Button.SCALE):
            # A long text would not be through before ROLL counted as stuck.
            if self._page is None:
                self._page = step_at(self.scene(), self.context.now - self._since)[0]
            self._page += 1
        return True

    def scene(self) -> Secret:
        small = self.context.status.device.screen_faces == "table"
        return replace(secret(self._peek, small=small), page=self._page)

    def secrets_changed(self) -> None:
        if (peek := self.context.peek()) != self._peek:
            self._peek, self._since, self._page = peek, self.context.now, None

    def let_go(self) -> None:
        self.close()
