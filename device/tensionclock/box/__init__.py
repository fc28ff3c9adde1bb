"""Runs the panel against the engine and the drivers, on the event loop."""
