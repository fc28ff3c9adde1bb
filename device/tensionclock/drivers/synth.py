"""The built-in sounds. Each is a score of strikes on things that ring and fade.

A Pi is too slow to make them as it plays. After a change here, record them again with
`python -m tensionclock.drivers.synth`.
"""

import cmath
import math
import wave
from array import array
from itertools import accumulate, repeat
from operator import add, mul
from random import Random
from typing import NamedTuple

from tensionclock.drivers.cues import built_in
from tensionclock.signals import Cue

RATE = 22_050
FADES = 5.5
"""A tone is followed until it has faded this many times by e, which is 48 dB."""


class Body(NamedTuple):
    """Tones as (multiple of the pitch, strength, seconds to fade), and the noise of contact."""

    tones: tuple[tuple[float, float, float], ...]
    noise: float = 0.0
    noise_fade_s: float = 0.002


class Strike(NamedTuple):
    """A body is struck at this time, pitch and force."""

    at_s: float
    body: Body
    hertz: float
    force: float


class Recipe(NamedTuple):
    """One cue: its peak level and its strikes."""

    peak: float
    strikes: tuple[Strike, ...]
    drive: float = 1.0
    """How hard the peaks are squeezed, which makes a short sound louder."""


DIE = Body(((1, 1, 0.007), (1.58, 0.7, 0.005), (2.41, 0.45, 0.003)), noise=0.9)
BOWL = Body(((1, 1, 0.05), (2.32, 0.6, 0.035), (3.87, 0.35, 0.02)))
WOOD = Body(((1, 1, 0.035), (2.76, 0.35, 0.012)), noise=0.15)
SWEEP = Body((), noise=1, noise_fade_s=0.05)
BELL = Body(
    ((0.5, 0.35, 0.32), (1, 1, 0.3), (1.19, 0.4, 0.2), (2, 0.55, 0.15), (3.01, 0.25, 0.07)),
    noise=0.1,
)
GONG = Body(((1, 1, 0.22), (1.414, 0.8, 0.2), (2.12, 0.6, 0.14), (2.99, 0.4, 0.09)), noise=0.5)
CHIME = Body(((1, 1, 0.15), (2.005, 0.3, 0.07), (4.1, 0.1, 0.025)))
BUBBLE = Body(((1, 1, 0.016), (1.12, 0.6, 0.028)))
CHIP = Body(((1, 1, 0.02), (1.83, 0.5, 0.012)), noise=0.3)
PLUCK = Body(((1, 1, 0.09), (2, 0.5, 0.06), (3, 0.3, 0.035)))
PENCIL = Body((), noise=1, noise_fade_s=0.018)
SPRAY = Body((), noise=1, noise_fade_s=0.11)


def _bounces(*bounces: tuple[float, float]) -> tuple[Strike, ...]:
    """A die lands in the bowl, at these times and with these forces."""
    return tuple(
        strike
        for turn, (at_s, force) in enumerate(bounces)
        for strike in (
            Strike(at_s, DIE, 2300 + 190 * (turn % 3), force),
            Strike(at_s, BOWL, 520, 0.8 * force),
        )
    )


def _clatter(count: int, seconds: float, first_hz: float, last_hz: float) -> tuple[Strike, ...]:
    """Dice knock together, unevenly and ever more softly."""
    rng = Random(count)
    return tuple(
        Strike(
            seconds * (knock + 0.8 * rng.random() * bool(knock)) / count,
            DIE,
            (first_hz + (last_hz - first_hz) * knock / count) * (0.85 + 0.3 * rng.random()),
            (0.5 + 0.5 * rng.random()) * (1 - 0.5 * knock / count),
        )
        for knock in range(count)
    )


def _notes(body: Body, gap_s: float, *pitches: float) -> tuple[Strike, ...]:
    return tuple(Strike(gap_s * turn, body, hertz, 1) for turn, hertz in enumerate(pitches))


def _bubbles(count: int, seconds: float, first_hz: float, last_hz: float) -> tuple[Strike, ...]:
    return tuple(
        knock._replace(body=BUBBLE) for knock in _clatter(count, seconds, first_hz, last_hz)
    )


def _flood(waves: int) -> tuple[Strike, ...]:
    return tuple(Strike(0.2 * turn, SPRAY, 0, 0.2 + 0.1 * turn) for turn in range(waves))


RECIPES: dict[Cue, Recipe] = {
    Cue.DROP: Recipe(
        0.98, _bounces((0, 1), (0.115, 0.55), (0.195, 0.3), (0.25, 0.17), (0.285, 0.08)), drive=2.6
    ),
    Cue.RATTLE: Recipe(
        0.85, _clatter(22, 0.55, 2500, 2200) + _bounces((0.5, 0.6), (0.6, 0.3)), drive=1.8
    ),
    Cue.CLEAR: Recipe(
        0.7,
        (*_clatter(9, 0.3, 2600, 1100), Strike(0, SWEEP, 0, 0.25), Strike(0.33, WOOD, 260, 1.1)),
    ),
    Cue.BELL: Recipe(0.6, _notes(BELL, 0, 784)),
    Cue.HIT: Recipe(0.9, _notes(GONG, 0.17, 277, 196), drive=1.6),
    Cue.REVEAL: Recipe(0.65, _notes(CHIME, 0.1, 659, 784, 988, 1245)),
    Cue.REFUSAL: Recipe(0.6, _notes(WOOD, 0.12, 330, 247)),
    Cue.KINDLE: Recipe(
        0.7,
        (*_notes(PENCIL, 0.05, 0, 0), Strike(0.12, SPRAY, 0, 0.8), *_clatter(4, 0.5, 3600, 4200)),
    ),
    Cue.GUTTER: Recipe(0.5, (*_notes(PENCIL, 0.11, 0, 0, 0), Strike(0.22, PLUCK, 294, 0.8))),
    Cue.ENDED: Recipe(0.7, (Strike(0, SPRAY, 0, 0.35), *_notes(PLUCK, 0.16, 587, 440, 294))),
    Cue.SPLASH: Recipe(0.75, (*_flood(1), *_bubbles(12, 0.45, 650, 1250))),
    Cue.STONE: Recipe(0.8, (*_bounces((0, 1), (0.07, 0.3)), Strike(0.14, BUBBLE, 420, 0.9))),
    Cue.FAILURE: Recipe(0.8, _notes(WOOD, 0.13, 392, 311, 233) + _notes(GONG, 0, 156), drive=1.3),
    Cue.ENDING_SANK: Recipe(
        0.85, _bubbles(16, 1.1, 900, 220) + _notes(CHIME, 0.3, 523, 392, 311, 196)
    ),
    Cue.ENDING_OVERFLOWED: Recipe(0.85, _flood(5) + _notes(CHIME, 0.2, 294, 392, 466, 587, 784)),
    Cue.ENDING_BOTH: Recipe(
        0.9,
        _flood(3) + _bubbles(16, 1.1, 900, 220) + _notes(GONG, 0.35, 196, 139, 98),
        drive=1.5,
    ),
    Cue.GAIN: Recipe(0.7, _notes(PLUCK, 0.11, 440, 659)),
    Cue.PAY: Recipe(0.7, _notes(PLUCK, 0.11, 659, 440)),
    Cue.MARK: Recipe(0.6, (*_notes(PENCIL, 0.1, 0, 0), Strike(0.1, WOOD, 880, 1.2))),
    Cue.COMPLETE: Recipe(0.8, _notes(PLUCK, 0.12, 392, 523, 659, 784, 1047)),
    Cue.FORTUNE: Recipe(0.65, _notes(PLUCK, 0.045, 587, 880, 740, 988, 880)),
    Cue.SPEND: Recipe(0.7, _notes(CHIP, 0.06, 1568, 1976, 2637)),
    Cue.OFFER: Recipe(0.5, _notes(CHIME, 0.14, 1047, 1397)),
}


def render(recipe: Recipe) -> "array[int]":
    track: list[float] = []
    rng = Random(0)

    def mix(at_s: float, sound: list[float]) -> None:
        start = round(at_s * RATE)
        end = start + len(sound)
        track.extend(repeat(0.0, end - len(track)))
        track[start:end] = map(add, track[start:end], sound)

    for at_s, body, hertz, force in recipe.strikes:
        for multiple, strength, fade_s in body.tones:
            mix(at_s, _tone(hertz * multiple, force * strength, fade_s))
        if body.noise:
            mix(at_s, _noise(rng, force * body.noise, body.noise_fade_s))

    squeeze = recipe.drive / max(map(abs, track))
    gain = 32767 * recipe.peak / math.tanh(recipe.drive)
    return array("h", [int(gain * math.tanh(squeeze * level)) for level in track])


def _tone(hertz: float, strength: float, fade_s: float) -> list[float]:
    # A fading sine is a spiral seen from the side: one multiplication for each sample.
    turn = cmath.exp(complex(-1 / fade_s, math.tau * hertz) / RATE)
    spiral = accumulate(repeat(turn, int(FADES * fade_s * RATE)), mul, initial=complex(strength))
    return [point.imag for point in spiral]


def _noise(rng: Random, strength: float, fade_s: float) -> list[float]:
    fade = math.exp(-1 / (fade_s * RATE))
    levels = accumulate(repeat(fade, int(FADES * fade_s * RATE)), mul, initial=strength)
    return [level * (2 * rng.random() - 1) for level in levels]


def record() -> None:
    for cue, recipe in RECIPES.items():
        with wave.open(str(built_in(cue)), "wb") as writer:
            writer.setparams((1, 2, RATE, 0, "NONE", ""))
            writer.writeframes(render(recipe))


if __name__ == "__main__":
    record()
