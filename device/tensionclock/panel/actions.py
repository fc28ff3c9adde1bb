"""What the panel asks of the box."""

from dataclasses import dataclass

from tensionclock.rules.command import Command
from tensionclock.signals import Cue


@dataclass(frozen=True, slots=True)
class ShutDown:
    """Save what is waiting, then power off."""


@dataclass(frozen=True, slots=True)
class ApprovePairing:
    """Make the browser that shows this code the GM's."""

    code: str


@dataclass(frozen=True, slots=True)
class SelfTest:
    """Lend the buttons, the ring and the screen to the self-test."""


@dataclass(frozen=True, slots=True)
class StartHotspot:
    """Start the hotspot, or keep it on for longer."""


Action = Command | Cue | ApprovePairing | SelfTest | ShutDown | StartHotspot
