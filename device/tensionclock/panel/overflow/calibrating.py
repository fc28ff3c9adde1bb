"""The steps of calibration, which stand in for the resting screen whoever began them."""

from tensionclock.engine.sensed import Calibrate
from tensionclock.panel.dialogs import DialogContext
from tensionclock.panel.gestures import Gesture, tap
from tensionclock.panel.scenes import Notice
from tensionclock.signals import Button

_TITLES = {
    "empty": "Calibrate: 1 of 2",
    "weighing_empty": "Weighing…",
    "loaded": "Calibrate: 2 of 2",
    "weighing_loaded": "Weighing…",
    "failed": "Not calibrated",
}
_ADD_LABELS = {"empty": "Next", "loaded": "Next", "failed": "Again"}


def scene(context: DialogContext) -> Notice | None:
    now = context.status.sensed.calibrating
    if now is None or now.step not in _TITLES:
        return None
    keys = (_ADD_LABELS.get(now.step, ""), "", "Cancel", "")
    return Notice(_TITLES[now.step], now.text, keys)


def take(context: DialogContext, gesture: Gesture) -> bool:
    """False leaves the gesture to the game."""
    now = context.status.sensed.calibrating
    if now is None or now.step not in _TITLES or gesture.kind != "tap":
        return False
    context.slides.present([], context.now)
    if gesture == tap(Button.CLEAR):
        context.send(Calibrate(action="cancel"))
    elif gesture == tap(Button.ADD) and now.step in _ADD_LABELS and not context.in_flight:
        context.send(
            Calibrate(action="begin", grams=now.grams)
            if now.step == "failed"
            else Calibrate(action="next")
        )
    else:
        context.signal_refusal()
    return True
