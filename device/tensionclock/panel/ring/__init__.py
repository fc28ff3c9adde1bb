"""The ring of six lights: what colour each is at any moment."""
