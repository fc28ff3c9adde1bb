"""The words that the panel and the drivers share."""

from enum import StrEnum


class Button(StrEnum):
    """The four arcade buttons."""

    ADD = "add"
    ROLL = "roll"
    CLEAR = "clear"
    SCALE = "scale"


class Cue(StrEnum):
    """A sound that the box can make."""

    DROP = "drop"
    RATTLE = "rattle"
    CLEAR = "clear"
    BELL = "bell"
    HIT = "hit"
    REVEAL = "reveal"
    REFUSAL = "refusal"
    KINDLE = "kindle"
    GUTTER = "gutter"
    ENDED = "ended"
    SPLASH = "splash"
    STONE = "stone"
    FAILURE = "failure"
    ENDING_SANK = "ending_sank"
    ENDING_OVERFLOWED = "ending_overflowed"
    ENDING_BOTH = "ending_both"
    GAIN = "gain"
    PAY = "pay"
    MARK = "mark"
    COMPLETE = "complete"
    FORTUNE = "fortune"
    SPEND = "spend"
    OFFER = "offer"


DICE_CUES = (Cue.DROP, Cue.RATTLE, Cue.CLEAR, Cue.BELL, Cue.HIT, Cue.REVEAL, Cue.REFUSAL)
"""Made ready at start-up. The others wait until they are first needed."""


Colour = tuple[int, int, int]
"""Red, green and blue from 0 to 255, as the eye sees them: before gamma and brightness."""

Segments = tuple[Colour, ...]
"""The ring's six colours, clockwise from the top."""

SCREEN_SIZE = (128, 64)
