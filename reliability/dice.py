"""The system's dice, rolled through the rules, agree with the exact odds.

Each count is judged by the Chernoff bound, which holds at any size: a fair die gives
n * KL(seen, exact) > ln(2 / a) with a chance of at most a. So the chance of any false alarm is at
most `FALSE_ALARM`, however the counts depend on each other.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import log
from pathlib import Path
from random import Random
from typing import NamedTuple

from reliability.harness import require
from tensionclock.engine.system_dice import SystemDice
from tensionclock.rules import pool
from tensionclock.rules.dice import D6, FULL, Dice
from tensionclock.rules.game import Game
from tensionclock.rules.party.bars import RollFortune
from tensionclock.rules.party.state import Bar
from tensionclock.rules.tables import TIER_NAMES, RandomTable, Row
from tensionclock.storage.journal import Contents
from tensionclock.storage.library import Library

FALSE_ALARM = 1e-7
MAX_COUNTS = 100
LIMIT = log(2 * MAX_COUNTS / FALSE_ALARM)
TIERS = {"common": 40, "uncommon": 26, "rare": 18, "very_rare": 12}
"""Of the 96 throws of 1d8+1d12."""


class Count(NamedTuple):
    """How often something was seen, beside its exact chance."""

    what: str
    seen: int
    of: int
    exact: float

    @property
    def surprise(self) -> float:
        sides = ((self.seen, self.exact), (self.of - self.seen, 1 - self.exact))
        return sum(seen * log(seen / (self.of * exact)) for seen, exact in sides if seen)

    def __str__(self) -> str:
        return f"{self.what}: {self.seen / self.of:.2%} against {self.exact:.2%}"


class LoadedDice:
    """A die that shows 1 too often, which the check must catch."""

    def __init__(self, ones: float, seed: int) -> None:
        self._rng = Random(seed)
        self._edges = [ones + (1 - ones) * face / 5 for face in range(6)]

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple(self._rng.choices(range(1, 7), cum_weights=self._edges, k=count))


def pool_counts(d6: D6, rolls: int) -> Iterator[Count]:
    game, each = Game(), -(-rolls // FULL)
    faces: Counter[int] = Counter()
    for count in range(1, FULL + 1):
        game.hits = 0
        for _ in range(each):
            event, *_rest = pool.roll(game, Dice(d6), count, "")
            faces.update((event.roll and event.roll.faces) or ())
            game.pending.clear()
        yield Count(f"Complications on {count}d6", game.hits, each, 1 - (5 / 6) ** count)
    for face in range(1, 7):
        yield Count(f"Face {face}", faces[face], each * sum(range(FULL + 1)), 1 / 6)


def _fortune_odds(dice: int) -> list[float]:
    if not dice:  # The lower of two.
        return [27 / 36, 8 / 36, 1 / 36, 0]
    bad, no_six, one_six = (3 / 6) ** dice, (5 / 6) ** dice, dice / 6 * (5 / 6) ** (dice - 1)
    return [bad, no_six - bad, one_six, 1 - no_six - one_six if dice > 1 else 0]


def fortune_counts(d6: D6, rolls: int) -> Iterator[Count]:
    game = Game()
    bar = game.party.bars["plot"] = Bar("Plot", 8, "party", False)
    for dice in range(5):
        command, marked = RollFortune(bar="plot", dice=dice), Counter[int]()
        for _ in range(rolls // 5):
            bar.marked = 0
            list(command.play(game, Dice(d6)))
            marked[bar.marked] += 1
        for boxes, exact in enumerate(_fortune_odds(dice)):
            what = f"Fortune on {dice} dice marks {boxes}"
            require(exact or not marked[boxes], f"{what}, which cannot happen")
            if exact:
                yield Count(what, marked[boxes], rolls // 5, exact)


def table_counts(rolls: int) -> Iterator[Count]:
    library = Library(Contents())
    draws = filter(None, (library.draw("dungeon") for _ in range(rolls)))
    drawn = Counter((it.total, it.tier) for it in draws)
    for total, ways in Counter(map(sum, product(range(1, 9), range(1, 13)))).items():
        seen = sum(times for key, times in drawn.items() if key[0] == total)
        yield Count(f"Total {total} on the table", seen, rolls, ways / 96)
    for tier, name in TIER_NAMES[library["dungeon"].tiers].items():
        seen = sum(times for key, times in drawn.items() if key[1] == name)
        yield Count(f"{name} results", seen, rolls, TIERS[tier] / 96)


def entry_counts(rolls: int) -> Iterator[Count]:
    """Dice inside an entry, reached through a link."""
    library = Library(Contents())
    rows = (Row("Dust", 1, 1), Row("[[Foes]]", 2, 3))
    foes = RandomTable("Foes", "1d1", (Row("2d4 goblins", 1, 1),))
    library.put({"hall": RandomTable("Hall", "1d3", rows), "foes": foes})
    drawn = Counter(it.text for _ in range(rolls) if (it := library.draw("hall")))
    for total, ways in Counter(map(sum, product(range(1, 5), repeat=2))).items():
        text = f"{total} (2d4) goblins"
        yield Count(text, drawn[text], rolls, 2 / 3 * ways / 16)


def judge(counts: list[Count]) -> None:
    require(len(counts) <= MAX_COUNTS, "too many counts for the stated chance of a false alarm")
    unfair = [str(it) for it in counts if it.surprise > LIMIT]
    require(not unfair, "; ".join(unfair))


def run(folder: Path, *, full: bool, seed: int) -> list[str]:
    rolls, ones = (1_000_000, 0.17) if full else (30_000, 0.185)
    d6, others = SystemDice(), rolls // 4
    counts = [*pool_counts(d6, rolls), *fortune_counts(d6, others), *table_counts(others)]
    counts += entry_counts(others)
    judge(counts)
    loaded = max(pool_counts(LoadedDice(ones, seed), rolls), key=lambda it: it.surprise)
    require(loaded.surprise > LIMIT, "a loaded die passed for fair")
    return [
        f"{rolls:,} rolls of the pool, {others:,} fortune rolls and {others:,} draws from each "
        f"of two tables agree with the exact odds in all {len(counts)} counts.",
        *map(str, counts[:FULL]),
        f"Fair dice fail less than once in {1 / FALSE_ALARM:,.0f} runs.",
        f"A die loaded to show 1 on {ones:.1%} of throws was caught ({loaded}).",
    ]
