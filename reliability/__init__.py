"""Stress tests that try to break the box. Run them all with scripts/reliability."""

STRESS_TESTS = ("power", "disk", "parts", "network", "inputs", "soak", "dice")
