"""Dice from the operating system's random source."""

import secrets


class SystemDice:
    """The dice that a real game rolls."""

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple(secrets.randbelow(6) + 1 for _ in range(count))
