"""Turns one command's news into a short run of animations."""

from collections.abc import Sequence
from typing import NamedTuple

from tensionclock.engine.views.player import PlayerView
from tensionclock.panel.ring import animations, signs
from tensionclock.panel.ring.colours import resting
from tensionclock.rules.dice import FULL
from tensionclock.rules.events import News
from tensionclock.signals import Segments

LONGEST = 1.9
STILL_SECONDS = 0.7
CROWDED = 4
"""After this many beats there is no time left for the bell."""


class Motion(NamedTuple):
    move: animations.Move
    seconds: float
    weight: int = 0
    """A calm ring shows a still of the weightiest motion, if any has weight."""
    settles: bool = True
    """Whether it ends on the resting pose, or leaves the dice as it found them."""


SETTLE = Motion(animations.fade, 0.2)
REFUSAL = Motion(animations.shake, 0.55, weight=1)
HIT = Motion(animations.strike, 0.8, weight=3, settles=False)
MOTIONS: dict[str, Motion] = {
    "add": Motion(animations.drop, 0.45),
    "roll": Motion(animations.rattle, 0.65, weight=1, settles=False),
    "clear": Motion(animations.drain, 0.45),
    "watch": Motion(animations.bell, 0.4),
    "reveal": Motion(animations.loom, 1.7, weight=2),
    "undo": Motion(animations.backward, 0.65, weight=1),
    "redo": Motion(animations.forward, 0.65, weight=1),
    "pause": Motion(animations.freeze, 0.7),
    "resume": Motion(animations.thaw, 0.6),
    "scale": Motion(animations.wipe, 0.6),
    "mode": Motion(animations.wipe, 0.9),
    "campaign": Motion(animations.wipe, 0.9),
    "success": Motion(animations.ripple, 0.7, weight=1),
    "failure": Motion(animations.strike, 0.7, weight=2),
    "last_round": Motion(animations.toll, 1.2, weight=1),
    "ending_sank": Motion(animations.founder, LONGEST, weight=3),
    "ending_overflowed": Motion(animations.flood, LONGEST, weight=3),
    "ending_both": Motion(animations.wreck, LONGEST, weight=3),
    "ending_neither": Motion(animations.bell, 1.2, weight=1),
    "tension_gained": Motion(signs.gain, 1.2, weight=1),
    "tension_paid": Motion(signs.pay, 1.2, weight=1),
    "fortune": Motion(signs.fortune, 1.0, weight=1),
    "spend": Motion(signs.spend, 1.1, weight=1),
    "offer": Motion(signs.offer, 1.0, weight=1),
    "bar": Motion(signs.hidden_bar, 1.5, weight=2),
    "bar_full": Motion(signs.complete, 1.8, weight=3),
}


class Beat(NamedTuple):
    motion: Motion
    pose: Segments
    """Where the motion ends."""


def beats(was: PlayerView, view: PlayerView, news: Sequence[News]) -> list[Beat]:
    """Each motion plays once however often its news comes, so sixty dice look like seven."""
    rest = resting(view, view.dice)
    hit = any(item.roll and item.roll.complication is True for item in news)
    dice, pose = was.dice, resting(was, was.dice)
    story: list[Beat] = []
    played: set[str] = set()
    for item in news:
        motion = MOTIONS.get(item.kind)
        if motion is None:
            continue
        if item.kind == "bar" and item.of:
            motion = motion._replace(move=signs.bar(item.count / item.of))
        elif item.kind == "add":
            dice += item.count
        elif item.kind == "clear":
            dice = 0
        part = "sixth die" if item.kind == "add" and dice >= FULL else item.kind
        if part in played or (part == "watch" and len(story) >= CROWDED):
            continue
        played.add(part)
        if part == "sixth die":
            pose = resting(was, FULL)
        elif part == "clear":
            pose = resting(view, 0)
        elif motion.settles:
            pose = rest
        story.append(Beat(motion, pose))
        if part == "roll" and hit:
            story.append(Beat(HIT, pose))
    if not story or pose != rest:
        story.append(Beat(SETTLE, rest))
    return story


class Story:
    """Beats laid out in time, from whatever the ring showed when they began."""

    def __init__(self, start: Segments, story: Sequence[Beat], now: float, calm: bool) -> None:
        self._still: Segments | None = None
        self._spans: list[tuple[float, float, animations.Move, Segments, Segments]] = []
        self.end = now
        if calm:
            motion, pose = max(story, key=lambda beat: beat.motion.weight)
            if motion.weight:
                self._still = _frame(motion.move, pose, pose, 0.45)
                self.end += STILL_SECONDS
            return
        pace = min(1, LONGEST / sum(beat.motion.seconds for beat in story))
        for motion, pose in story:
            begin, self.end = self.end, self.end + motion.seconds * pace
            self._spans.append((begin, self.end, motion.move, start, pose))
            start = pose

    def frame(self, now: float) -> Segments | None:
        """None once it is over."""
        for begin, end, move, before, after in self._spans:
            if now < end:
                return _frame(move, before, after, max(now - begin, 0) / (end - begin))
        return self._still if now < self.end else None


def _frame(move: animations.Move, before: Segments, after: Segments, t: float) -> Segments:
    return tuple([move(before[place], after[place], place, t) for place in range(FULL)])
