"""Keeps the box within a phone's reach: on a known network, or else on its own hotspot."""
