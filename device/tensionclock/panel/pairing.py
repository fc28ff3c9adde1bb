"""The GM compares a phone's code with the box's, and lets it in."""

from tensionclock.panel.actions import ApprovePairing
from tensionclock.panel.dialogs import DialogContext
from tensionclock.panel.gestures import Gesture, tap
from tensionclock.panel.lists import MenuPage, Option, Picker, leave_menus, step_of
from tensionclock.panel.scenes import Code, Notice, Scene
from tensionclock.signals import Button


class PairingPage(MenuPage):
    """Shows one request until the GM steps to another, whatever comes or lapses meanwhile."""

    timeout = 60.0

    def __init__(self, context: DialogContext) -> None:
        super().__init__(context)
        self._shown = next(iter(context.pairing_requests), None)

    def tapped(self, gesture: Gesture) -> None:
        requests, shown = self.context.pairing_requests, self._shown
        step = step_of(gesture)
        if gesture == tap(Button.CLEAR):
            self.close()
        elif shown and shown in requests:
            if step:
                self._shown = requests[(requests.index(shown) + step) % len(requests)]
            else:
                _confirm(self.context, shown.code)
        elif step and requests:
            self._shown = requests[0 if step > 0 else -1]

    def scene(self) -> Scene:
        requests, shown = self.context.pairing_requests, self._shown
        others = any(other != shown for other in requests)
        keys = ("Prev", "Back", "Next") if others else ("", "Back", "")
        if shown and shown in requests:
            place = f"{requests.index(shown) + 1} of {len(requests)}" if others else ""
            return Code(shown.code, shown.name, place, ("Pair", *keys))
        if shown:
            return Notice(f"{shown.code} has lapsed", "Ask again on the phone.", ("", *keys))
        if requests:
            return Notice("Pair a phone", "A phone is asking.", ("", "", "Back", "Show"))
        return Notice("Pair a phone", "Open the GM's console on it, and ask to pair.", ("", *keys))


def _confirm(context: DialogContext, code: str) -> None:
    """It starts on No, since ADD leads here and one slap too many must not let a stranger in."""

    def agree() -> None:
        leave_menus(context)
        context.actions.append(ApprovePairing(code))

    options = [Option("No", lambda: picker.close()), Option(f"Yes, pair {code}", agree)]
    picker: Picker = Picker(context, f"Make {code} the GM's?", options)
    context.open(picker)
