"""The ring's state: the dice at rest, any animation over them, and a press's glow on top."""

from collections.abc import Mapping, Sequence
from math import floor, inf

from tensionclock.engine.views.player import PlayerView
from tensionclock.panel.gestures import ARMED_AT, TAP_UNDER
from tensionclock.panel.ring import touch
from tensionclock.panel.ring.colours import mix, palette, resting
from tensionclock.panel.ring.flash_limiter import FlashLimiter
from tensionclock.panel.ring.sequence import REFUSAL, SETTLE, Motion, Phase, Timeline, phases
from tensionclock.rules.events import Kind, News
from tensionclock.signals import Segments

FRAME_SECONDS = 1 / 60
SHORTEST_GLOW = 0.1
"""Even the briefest slap glows long enough to see."""


class RingAnimator:
    """Gives the ring's colours at any time. Times are in seconds, and never go back."""

    def __init__(self, view: PlayerView, motions: Mapping[Kind, Motion]) -> None:
        self.calm = False
        self._view, self._motions = view, motions
        self._rest = resting(view, view.dice)
        self._preview: Segments | None = None
        self._timeline: Timeline | None = None
        self._held_since = inf
        self._pressed_at = self._glow_until = -inf
        self._second_glow = False
        self._glow_shown: bool | None = None
        self._limiters = [FlashLimiter(colour) for colour in self._rest]

    def show(self, view: PlayerView, news: Sequence[News], now: float) -> None:
        """Rest on this view, after animating its news."""
        rest = resting(view, view.dice)
        if news or rest != self._rest:
            self._play(phases(self._view, view, news, self._motions), now)
            self._preview = None
        self._view, self._rest = view, rest

    def refuse(self, now: float) -> None:
        self._play([Phase(REFUSAL, self._preview or self._rest)], now)

    def preview(self, view_like: PlayerView | None, now: float) -> None:
        """Wear another scale's colours while it is being chosen; None ends that."""
        pose = None
        if view_like is not None:
            tint = palette(view_like).first
            pose = tuple(mix(colour, tint, 0.2) for colour in resting(view_like, view_like.dice))
        if pose != self._preview:
            self._play([Phase(SETTLE, pose or self._rest)], now)
            self._preview = pose

    def press(self, now: float) -> None:
        """A button went down. It ends a charge that is not armed yet, as a chord does."""
        self._second_glow = now < self._glow_until and not self._second_glow
        self._pressed_at, self._glow_until = now, now + ARMED_AT
        if now < self._held_since + ARMED_AT:
            self._held_since = inf

    def charge(self, since: float, now: float) -> None:
        """A single button has been down since then."""
        self._held_since = since

    def release(self, now: float) -> None:
        """No button is down or charging."""
        self._held_since = inf
        self._glow_until = min(self._glow_until, max(now, self._pressed_at + SHORTEST_GLOW))

    def frame(self, now: float) -> Segments:
        wanted = self._pose(now)
        if now >= self._held_since + TAP_UNDER:
            armed = now >= self._held_since + ARMED_AT
            held = ARMED_AT if armed else now - self._held_since
            wanted = touch.charged(wanted, held, self.calm)
        glow = self._second_glow if now < self._glow_until else None
        if glow != self._glow_shown:
            self._glow_shown = glow
            for one in self._limiters:
                one.nudge(now)
        shown = [
            one.follow(colour, now) for one, colour in zip(self._limiters, wanted, strict=True)
        ]
        if glow is not None:
            return tuple([touch.glowing(colour, glow) for colour in shown])
        return tuple(shown)

    def if_pressed(self, now: float) -> Segments | None:
        """What a press would show at any time after `frame(now)`; None unless the ring is still."""
        if self._held_since < inf or self.next_frame(now) is not None:
            return None
        return tuple([touch.glowing(one.colour, False) for one in self._limiters])

    def next_frame(self, now: float) -> float | None:
        """When the frame after `frame(now)` is due; None when the ring is still."""
        charging, armed = self._held_since + TAP_UNDER, self._held_since + ARMED_AT
        timeline_ends = self._timeline.end if self._timeline else -inf
        due = [self._glow_until, charging, armed, timeline_ends]
        due += [one.free_at for one in self._limiters if one.waiting]
        if not self.calm and (now < timeline_ends or charging <= now < armed):
            # On a fixed grid, since counting from `now` would add up every late wake.
            due.append((floor(now / FRAME_SECONDS + 1e-3) + 1) * FRAME_SECONDS)
        return min((moment for moment in due if now < moment < inf), default=None)

    def _pose(self, now: float) -> Segments:
        return (self._timeline and self._timeline.frame(now)) or self._preview or self._rest

    def _play(self, steps: Sequence[Phase], now: float) -> None:
        self._timeline = Timeline(self._pose(now), steps, now, self.calm)
