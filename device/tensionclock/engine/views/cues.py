"""Which sounds each piece of news makes, and when. The box and the pages both play these."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from tensionclock.rules.events import Kind, News
from tensionclock.signals import Cue

CUES: dict[Kind, Cue] = {
    "add": Cue.DROP,
    "roll": Cue.RATTLE,
    "clear": Cue.CLEAR,
    "watch": Cue.BELL,
    "reveal": Cue.REVEAL,
    "light": Cue.KINDLE,
    "last_die": Cue.GUTTER,
    "effect_ended": Cue.ENDED,
    "success": Cue.STONE,
    "failure": Cue.FAILURE,
    "last_round": Cue.BELL,
    "ending_sank": Cue.ENDING_SANK,
    "ending_overflowed": Cue.ENDING_OVERFLOWED,
    "ending_both": Cue.ENDING_BOTH,
    "ending_neither": Cue.REVEAL,
    "tension_gained": Cue.GAIN,
    "tension_paid": Cue.PAY,
    "bar": Cue.MARK,
    "bar_full": Cue.COMPLETE,
    "fortune": Cue.FORTUNE,
    "spend": Cue.SPEND,
    "offer": Cue.OFFER,
}
"""A kind that is left out is silent."""

_GAP_AFTER_MS, _USUAL_GAP_MS = {Cue.DROP: 180, Cue.RATTLE: 600}, 350
# Sixty dice at once should not clatter for half a minute.
_REPEATS, _USUAL_REPEATS = {Cue.DROP: 12, Cue.GUTTER: 1, Cue.ENDED: 1}, 3


class TimedCue(Struct, frozen=True):
    """A sound, and how long after the news it starts."""

    cue: Cue
    after_ms: int = 0


def _cues(news: News) -> list[Cue]:
    if news.kind == "success" and news.move == "stamina":
        return [Cue.SPLASH]
    # `complication` is None after a secret roll, whatever it showed.
    if news.roll and news.roll.complication:
        return [Cue.RATTLE, Cue.HIT]
    return [CUES[news.kind]] * (news.count if news.kind == "add" else 1)


def cues_for(news: Iterable[News]) -> tuple[TimedCue, ...]:
    timed, after_ms, heard = [], 0, Counter[Cue]()
    for cue in (cue for item in news if item.kind in CUES for cue in _cues(item)):
        heard[cue] += 1
        if heard[cue] <= _REPEATS.get(cue, _USUAL_REPEATS):
            timed.append(TimedCue(cue, after_ms))
            after_ms += _GAP_AFTER_MS.get(cue, _USUAL_GAP_MS)
    return tuple(timed)
