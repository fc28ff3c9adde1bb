"""Plays seeded stones, pours and bumps on a modelled weight sensor, and scores the detector.

Run `python benchmarks/detector.py`. Time is virtual, so every machine gets the same figures.
"""

import math
import random
from collections.abc import Callable, Iterator
from statistics import quantiles
from typing import NamedTuple

import click

from tensionclock.sensing.detector import Detector, final_events
from tensionclock.sensing.events import WeightEvent

NOISE_G = 0.19  # An HX711 on a 10 kg cell.
WANDER_G = 2.3 / math.sqrt(8 * 600 / math.pi)  # Per √s: a walk that spans 2.3 g in ten minutes.
PERIOD_S = 0.1

Force = Callable[[float], float]  # Grams on the cell, by seconds since the act began.


class Act(NamedTuple):
    """Something that a player does to the Vessel, and the force that it makes."""

    kind: str
    grams: float
    lasts_s: float  # Until the hand is done. Ringing and slosh go on after it.
    force: Force


class Detection(NamedTuple):
    """What the detector made of one act, and how soon."""

    act: Act
    reaction_s: float
    result_s: float  # From the act's end to its final event.
    events: list[WeightEvent]  # Superseded ones too.


class Score(NamedTuple):
    """One measurement beside its goal."""

    name: str
    value: float
    goal: str = ""
    met: bool = True


def wobble(rng: random.Random, grams: float, hertz: float, decay_s: float) -> Force:
    phase = rng.uniform(0, math.tau)
    return lambda t: (
        grams * math.exp(-t / decay_s) * math.sin(math.tau * hertz * t + phase) if t > 0 else 0.0
    )


def ringing(rng: random.Random, grams: float) -> Force:
    return wobble(rng, grams, rng.uniform(6, 25), rng.uniform(0.05, 0.25))


def slosh(rng: random.Random, grams: float) -> Force:
    return wobble(rng, grams, rng.uniform(1.5, 3), rng.uniform(0.5, 2))


def ramp(share: float) -> float:
    return min(1.0, max(0.0, share))


def stone(rng: random.Random) -> Act:
    grams = rng.uniform(2, 30)
    ring = ringing(rng, grams * rng.uniform(0.3, 4))
    waves = slosh(rng, grams * rng.uniform(0.02, 0.15))
    return Act("stone", grams, 0.0, lambda t: grams + ring(t) + waves(t))


def pour(rng: random.Random) -> Act:
    """One in four pauses, and one in four ends in a trickle."""
    grams = rng.uniform(5, 100)
    rate = min(grams / 0.6, math.exp(rng.uniform(math.log(3), math.log(40))))
    first = grams * rng.uniform(0.4, 0.8)
    style = rng.choice(["plain", "plain", "pause", "trickle"])
    if style == "trickle":
        first = grams - rng.uniform(1, 3)
    first_s = first / rate
    resumes = first_s + (rng.uniform(0.5, 4) if style == "pause" else 0)
    late_rate = rng.uniform(0.5, 1.5) if style == "trickle" else rate
    ends = resumes + (grams - first) / late_rate
    push = math.sqrt(2 * rng.uniform(0.03, 0.15) / 9.81)  # Of a stream that falls 3–15 cm.
    waves = slosh(rng, rate * 0.03)

    def force(t: float) -> float:
        flow = rate if t < first_s else late_rate if resumes <= t < ends else 0.0
        landed = first * ramp(t / first_s) + (grams - first) * ramp(
            (t - resumes) / (ends - resumes)
        )
        return landed + flow * (push + rng.gauss(0, 0.03)) + waves(t - ends)

    return Act("pour", grams, ends, force)


def knock(rng: random.Random) -> Act:
    size = math.exp(rng.uniform(math.log(3), math.log(300)))
    ring, waves = ringing(rng, size), slosh(rng, size * rng.uniform(0.01, 0.05))
    return Act("bump", 0.0, 0.0, lambda t: ring(t) + waves(t))


def lean(rng: random.Random, lasts_s: float | None = None) -> Act:
    """A hand on the bowl or the table, with the sway and tremor of a hand."""
    size = rng.choice([1, 1, -1]) * math.exp(rng.uniform(math.log(3), math.log(200)))
    lasts = lasts_s or rng.uniform(0.5, 2.5)
    edge_s = rng.uniform(0.1, 0.5)
    sway = wobble(rng, rng.uniform(0.03, 0.2), rng.uniform(0.2, 1), math.inf)
    waves = slosh(rng, size * 0.02)

    def force(t: float) -> float:
        pressed = ramp(t / edge_s) * ramp((lasts - t) / edge_s)
        return size * pressed * (1 + sway(t) + rng.gauss(0, 0.02)) + waves(t - lasts)

    return Act("bump", 0.0, lasts, force)


class ModelSensor:
    """A noisy, drifting load cell that feeds a detector."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.detector = Detector()
        self.seconds, self.load = 0.0, 2500.0
        self.rest(5)

    def rest(self, seconds: float) -> Detection:
        return self.play(Act("rest", 0.0, 0.0, lambda _: 0.0), seconds)

    def play(self, act: Act, then_s: float) -> Detection:
        start = self.seconds + self.rng.uniform(0, PERIOD_S)
        reaction = result = math.inf
        events: list[WeightEvent] = []
        while self.seconds < start + act.lasts_s + then_s:
            self.seconds += PERIOD_S
            self.load += self.rng.gauss(0, WANDER_G * math.sqrt(PERIOD_S))
            t = self.seconds - start
            grams = self.load + act.force(t) + self.rng.gauss(0, NOISE_G)
            if new := self.detector.feed(self.seconds, grams):
                events += new
                result = t - act.lasts_s
            if self.detector.moving:
                reaction = min(reaction, t)
        self.load += act.grams
        return Detection(act, reaction, result, events)


def is_found(detection: Detection) -> bool:
    return [event.kind for event in final_events(detection.events)] == [detection.act.kind]


def any_move(events: list[WeightEvent]) -> bool:
    return any(event.kind != "bump" for event in events)


def p95(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]


def find_moves(sensor: ModelSensor, moves: int, declared: bool) -> list[Detection]:
    played = []
    for i in range(moves):
        act = (stone, pour)[i % 2](sensor.rng)
        if declared:
            sensor.detector.expecting = "stone" if act.kind == "stone" else "pour"
        played.append(sensor.play(act, sensor.rng.uniform(8, 10)))
    sensor.detector.expecting = None
    return [detection for detection in played if is_found(detection)]


def measure(seed: int, moves: int, bumps: int, idle_hours: int) -> Iterator[Score]:
    rng = random.Random(seed)
    sensor = ModelSensor(rng)
    found = find_moves(sensor, moves, declared=True)
    share = 100 * len(found) / moves
    yield Score("Declared moves found, once and rightly named (%)", share, ">= 99", share >= 99)
    for name, values, most in (
        ("Mass error (g)", [abs(h.events[-1].grams - h.act.grams) for h in found], 0.5),
        ("First reaction (s)", [detection.reaction_s for detection in found], 0.7),
        ("Result after the end (s)", [detection.result_s for detection in found], 3.0),
    ):
        yield Score(f"{name}, p95", p95(values), f"<= {most}", p95(values) <= most)
        yield Score(f"{name}, worst", max(values))
    unaided = 100 * len(find_moves(sensor, moves, declared=False)) / moves
    yield Score("The same share with no declaration (%)", unaided)
    bumped = [sensor.play((knock, lean)[i % 2](rng), rng.uniform(8, 10)) for i in range(bumps)]
    wrong = 500 * sum(any_move(detection.events) for detection in bumped) / bumps
    yield Score("Bumps taken for a move, even briefly (in 500)", wrong, "<= 1", wrong <= 1)
    long = [sensor.play(lean(rng, rng.uniform(2.5, 6)), 10) for _ in range(bumps // 10)]
    briefly = sum(any_move(detection.events) for detection in long)
    finally_ = sum(any_move(final_events(detection.events)) for detection in long)
    yield Score("Leans of 2.5-6 s taken for a move briefly (%)", 100 * briefly / len(long))
    yield Score("Leans of 2.5-6 s taken for a move finally (%)", 100 * finally_ / len(long))
    false = len(sensor.rest(3600 * idle_hours).events)
    yield Score(f"Events in {idle_hours} idle h", false, "0", false == 0)


@click.command(help=__doc__)
@click.option("--seed", default=1, show_default=True)
def main(seed: int) -> None:
    figures = list(measure(seed, moves=1000, bumps=1000, idle_hours=2))
    for name, value, goal, met in figures:
        verdict = f"goal {goal}: {'met' if met else 'MISSED'}" if goal else ""
        click.echo(f"{name:<50}{value:7.2f}  {verdict}".rstrip())
    raise SystemExit(not all(figure.met for figure in figures))


if __name__ == "__main__":
    main()
