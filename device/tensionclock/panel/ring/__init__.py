"""The ring of six lights: what colour each is at any moment."""

from tensionclock.panel.ring.ring import RingAnimator

__all__ = ["RingAnimator"]
