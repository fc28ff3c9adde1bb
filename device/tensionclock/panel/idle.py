"""Against burn-in: a screen that is left alone dims, wanders, and at last goes dark."""

from tensionclock.panel.scenes import Notice, Picture, Scene

DIM_AFTER = 10 * 60.0
SHIFT_EVERY = 2 * 60.0
DARK_AFTER = 6 * 60 * 60.0

_PATH = ((1, 0), (2, 1), (1, 2), (-1, 1), (-2, 0), (-2, -2), (0, -1), (2, -2))
_LAST_MOVE = round((DARK_AFTER - DIM_AFTER) / SHIFT_EVERY)


class Idle:
    """How long the box has been left alone, and what that does to the picture."""

    def __init__(self, now: float) -> None:
        self.wake(now)

    def wake(self, now: float) -> None:
        self._dims_at = now + DIM_AFTER

    def asleep(self, now: float) -> bool:
        return now >= self._dims_at

    def picture(self, scene: Scene, now: float) -> Picture:
        moves = self._moves(now)
        if moves >= _LAST_MOVE:
            return Picture(Notice(""), dim=True)
        return Picture(scene, shift=_PATH[moves % len(_PATH)], dim=True)

    def next_change(self, now: float) -> float | None:
        if not self.asleep(now):
            return self._dims_at
        moves = self._moves(now)
        return self._dims_at + (moves + 1) * SHIFT_EVERY if moves < _LAST_MOVE else None

    def _moves(self, now: float) -> int:
        # The microsecond keeps rounding from putting a wake-up just short of its own move.
        return int((now - self._dims_at + 1e-6) / SHIFT_EVERY)
