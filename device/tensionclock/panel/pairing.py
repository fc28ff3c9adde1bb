"""The GM compares a phone's code with the box's, and lets it in."""

from tensionclock.panel.actions import ApprovePairing
from tensionclock.panel.dialogs import DialogContext
from tensionclock.panel.gestures import Gesture, tap
from tensionclock.panel.lists import Page, leave_menus
from tensionclock.panel.scenes import Code, Notice, Scene
from tensionclock.signals import Button


class PairingPage(Page):
    """Shows one request until the GM steps to another, whatever comes or lapses meanwhile.

    ROLL agrees, since ADD leads here and one slap too many must not let a stranger in.
    """

    timeout = 60.0

    def __init__(self, context: DialogContext) -> None:
        super().__init__(context)
        self._shown = next(iter(context.pairing_requests), None)

    def tapped(self, gesture: Gesture) -> None:
        context, shown = self.context, self._shown
        if gesture == tap(Button.CLEAR):
            self.close()
        elif gesture == tap(Button.SCALE) and context.pairing_requests:
            following = (
                context.pairing_requests.index(shown) + 1
                if shown in context.pairing_requests
                else 0
            )
            self._shown = context.pairing_requests[following % len(context.pairing_requests)]
        elif gesture == tap(Button.ROLL) and shown and shown in context.pairing_requests:
            leave_menus(context)
            context.actions.append(ApprovePairing(shown.code))

    def scene(self) -> Scene:
        pairing_requests, shown = self.context.pairing_requests, self._shown
        step = "Next" if any(other != shown for other in pairing_requests) else ""
        if shown and shown in pairing_requests:
            place = (
                f"{pairing_requests.index(shown) + 1} of {len(pairing_requests)}" if step else ""
            )
            return Code(shown.code, shown.name, place, ("", "Pair", "Back", step))
        if shown:
            text = "Ask again on the phone."
            return Notice(f"{shown.code} has lapsed", text, ("", "", "Back", step))
        if pairing_requests:
            return Notice("Pair a phone", "A phone is asking.", ("", "", "Back", "Show"))
        text = "Open the GM's console on it, and ask to pair."
        return Notice("Pair a phone", text, ("", "", "Back", ""))
