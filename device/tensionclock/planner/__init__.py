"""Overflow's set-up planner: the physics of two bowls, and the odds of a game. Pure."""
