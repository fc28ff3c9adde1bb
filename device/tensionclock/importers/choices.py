"""The doubts about a file that the GM can settle."""

from collections.abc import Mapping
from typing import Literal

Choice = Literal["header", "join", "split"]
CHOICES: dict[Choice, str] = {
    "header": "The first row is a header",
    "join": "Join wrapped lines",
    "split": "One table for each column",
}


class Choices:
    """What the GM has settled, and what was chosen wherever a reader was in doubt."""

    def __init__(self, settled: Mapping[Choice, bool]) -> None:
        self._settled = settled
        self.made: dict[Choice, bool] = {}

    def ask(self, choice: Choice, guess: bool) -> bool:
        answer = self._settled.get(choice, guess)
        self.made[choice] = answer or self.made.get(choice, False)
        return answer
