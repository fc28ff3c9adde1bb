"""The parts of the `inputs` stress test."""
