"""Which cues each piece of news makes, and when each is due."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence

from tensionclock.rules.events import Kind, News
from tensionclock.signals import Cue


def _roll(news: News) -> Sequence[Cue]:
    # `complication` is None after a secret roll, whatever it showed.
    return (Cue.RATTLE, Cue.HIT) if news.roll and news.roll.complication else (Cue.RATTLE,)


def _success(news: News) -> Sequence[Cue]:
    # A pour reads "Ana, Stamina: Success". Every other move is made with a stone.
    return (Cue.SPLASH,) if news.text.rpartition(": ")[0].endswith(", Stamina") else (Cue.STONE,)


CUES: dict[Kind, Callable[[News], Sequence[Cue]]] = {
    "add": lambda news: (Cue.DROP,) * news.count,
    "roll": _roll,
    "clear": lambda _: (Cue.CLEAR,),
    "watch": lambda _: (Cue.BELL,),
    "reveal": lambda _: (Cue.REVEAL,),
    "success": _success,
    "failure": lambda _: (Cue.FAILURE,),
    "last_round": lambda _: (Cue.BELL,),
    "ending_sank": lambda _: (Cue.ENDING_SANK,),
    "ending_overflowed": lambda _: (Cue.ENDING_OVERFLOWED,),
    "ending_both": lambda _: (Cue.ENDING_BOTH,),
    "ending_neither": lambda _: (Cue.REVEAL,),
    "tension_gained": lambda _: (Cue.GAIN,),
    "tension_paid": lambda _: (Cue.PAY,),
    "bar": lambda _: (Cue.MARK,),
    "bar_full": lambda _: (Cue.COMPLETE,),
    "fortune": lambda _: (Cue.FORTUNE,),
    "spend": lambda _: (Cue.SPEND,),
    "offer": lambda _: (Cue.OFFER,),
}
_GAP_AFTER = {Cue.DROP: 0.18, Cue.RATTLE: 0.6}
_USUAL_GAP = 0.35
# Sixty dice at once should not clatter for half a minute.
_MOST = {Cue.DROP: 12}
_USUAL_MOST = 3


def cues_for(news: Iterable[News]) -> list[Cue]:
    cues = []
    heard: Counter[Cue] = Counter()
    for item in news:
        for cue in CUES[item.kind](item) if item.kind in CUES else ():
            heard[cue] += 1
            if heard[cue] <= _MOST.get(cue, _USUAL_MOST):
                cues.append(cue)
    return cues


class Playlist:
    def __init__(self) -> None:
        self._waiting: deque[tuple[float, Cue]] = deque()

    @property
    def deadline(self) -> float | None:
        return self._waiting[0][0] if self._waiting else None

    def play(self, cues: Sequence[Cue], now: float) -> None:
        """Start these now. Any still waiting go first, so that none is lost or out of order."""
        if cues:
            self._waiting = deque((now, cue) for _, cue in self._waiting)
        for cue in cues:
            self._waiting.append((now, cue))
            now += _GAP_AFTER.get(cue, _USUAL_GAP)

    def due(self, now: float) -> list[Cue]:
        cues = []
        while self._waiting and self._waiting[0][0] <= now:
            cues.append(self._waiting.popleft()[1])
        return cues
