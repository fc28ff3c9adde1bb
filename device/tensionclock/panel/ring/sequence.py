"""Turns one command's news into a short run of animations."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tensionclock.engine.views.player import PlayerView
from tensionclock.panel.ring import animations, signs
from tensionclock.panel.ring.colours import resting
from tensionclock.rules.dice import FULL
from tensionclock.rules.events import Kind, News
from tensionclock.signals import Segments

LONGEST = 1.9
STILL_SECONDS = 0.7
CROWDED = 4
"""After this many phases there is no time left for the bell."""


class Motion(NamedTuple):
    """An animation, and how it is played."""

    animation: animations.Animation
    seconds: float
    weight: int = 0
    """A calm ring shows a still of the weightiest motion, if any has weight."""
    settles: bool = True
    """Whether it ends on the resting pose, or leaves the dice as it found them."""


SETTLE = Motion(animations.fade, 0.2)
REFUSAL = Motion(animations.shake, 0.55, weight=1)
HIT = Motion(animations.strike, 0.8, weight=3, settles=False)


class Phase(NamedTuple):
    """One motion of a run."""

    motion: Motion
    pose: Segments
    """Where the motion ends."""


def phases(
    was: PlayerView, view: PlayerView, news: Sequence[News], motions: Mapping[Kind, Motion]
) -> list[Phase]:
    """Each motion plays once however often its news comes, so sixty dice look like seven."""
    rest = resting(view, view.dice)
    hit = any(item.roll and item.roll.complication is True for item in news)
    dice, pose = was.dice, resting(was, was.dice)
    steps: list[Phase] = []
    played: set[str] = set()
    for item in news:
        motion = motions.get(item.kind)
        if motion is None:
            continue
        if item.kind == "bar" and item.of:
            motion = motion._replace(animation=signs.bar(item.count / item.of))
        elif item.kind == "add":
            dice += item.count
        elif item.kind == "clear":
            dice = 0
        part = "sixth die" if item.kind == "add" and dice >= FULL else item.kind
        if part in played or (part == "watch" and len(steps) >= CROWDED):
            continue
        played.add(part)
        if part == "sixth die":
            pose = resting(was, FULL)
        elif part == "clear":
            pose = resting(view, 0)
        elif motion.settles:
            pose = rest
        steps.append(Phase(motion, pose))
        if part == "roll" and hit:
            steps.append(Phase(HIT, pose))
    if not steps or pose != rest:
        steps.append(Phase(SETTLE, rest))
    return steps


class Timeline:
    """Phases laid out in time, from whatever the ring showed when they began."""

    def __init__(self, start: Segments, steps: Sequence[Phase], now: float, calm: bool) -> None:
        self._still: Segments | None = None
        self._spans: list[tuple[float, float, animations.Animation, Segments, Segments]] = []
        self.end = now
        if calm:
            motion, pose = max(steps, key=lambda phase: phase.motion.weight)
            if motion.weight:
                self._still = _frame(motion.animation, pose, pose, 0.45)
                self.end += STILL_SECONDS
            return
        pace = min(1, LONGEST / sum(phase.motion.seconds for phase in steps))
        for motion, pose in steps:
            begin, self.end = self.end, self.end + motion.seconds * pace
            self._spans.append((begin, self.end, motion.animation, start, pose))
            start = pose

    def frame(self, now: float) -> Segments | None:
        """None once it is over."""
        for begin, end, animation, before, after in self._spans:
            if now < end:
                return _frame(animation, before, after, max(now - begin, 0) / (end - begin))
        return self._still if now < self.end else None


def _frame(
    animation: animations.Animation, before: Segments, after: Segments, t: float
) -> Segments:
    return tuple([animation(before[place], after[place], place, t) for place in range(FULL)])
