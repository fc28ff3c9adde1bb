"""The cues that are waiting for their turn to sound."""

from collections import deque
from collections.abc import Sequence

from tensionclock.engine.views.cues import TimedCue
from tensionclock.signals import Cue


class Playlist:
    """Gives out each cue once its time has come."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[float, Cue]] = deque()

    @property
    def deadline(self) -> float | None:
        return self._waiting[0][0] if self._waiting else None

    def play(self, cues: Sequence[TimedCue], now: float) -> None:
        """Start these now. Any still waiting go first, so that none is lost or out of order."""
        if cues:
            self._waiting = deque((now, cue) for _, cue in self._waiting)
        self._waiting += [(now + it.after_ms / 1000, it.cue) for it in cues]

    def due(self, now: float) -> list[Cue]:
        cues = []
        while self._waiting and self._waiting[0][0] <= now:
            cues.append(self._waiting.popleft()[1])
        return cues
