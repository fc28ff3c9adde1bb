"""How the ring and the screen answer one kind of news."""

from collections.abc import Callable
from typing import NamedTuple

from tensionclock.panel.ring.sequence import Motion
from tensionclock.panel.slides import Slide
from tensionclock.rules.events import News


class Reaction(NamedTuple):
    """With no motion the ring fades to its new state. With no slide the screen rests."""

    motion: Motion | None = None
    slide: Callable[[News], Slide] | None = None
    aside: bool = False
    """The news leaves the dice alone and may come from a phone, so it interrupts no dialog."""
