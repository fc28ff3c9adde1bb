"""A year of weekly games on one running box, in virtual time, leaves its memory flat."""

import asyncio
import gc
import random
import sys
from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

import msgspec
import psutil

from reliability.harness import require
from reliability.rig import Rig, rigged
from tensionclock.engine.catalogue import COMMANDS
from tensionclock.rules.command import Refused
from tensionclock.signals import Button
from tensionclock.sim import pins
from tensionclock.storage import journal

ADD, ROLL, CLEAR, SCALE = Button
GAME_S, WEEK_S = 4 * 3600, 7 * 86_400
MAX_GROWTH = 1000
"""Blocks of Python's allocator: less than one for each command of half a year."""

CommandFields = tuple[str, dict[str, Any]]
ANA = {"character": "ana"}
POOL: list[CommandFields] = [
    ("set_mode", {"mode": "pool"}),
    ("add", {"count": 3}),
    ("roll", {}),
    ("undo", {}),
    ("redo", {}),
    ("add", {"count": 6}),
    ("draw_again", {}),
    ("reveal", {}),
    ("dismiss", {}),
    ("configure", {"real_dice": "faces"}),
    ("set_dice", {"count": 2}),
    ("roll", {}),
    ("answer_roll", {"faces": [1, 4]}),
    ("configure", {"real_dice": "off"}),
    ("reveal", {}),
]
CLOCK: list[CommandFields] = [
    ("set_mode", {"mode": "time"}),
    ("add", {}),
    ("set_mode", {"mode": "clock"}),
    ("save_place", {"name": "The marsh", "table": None}),
    ("set_place", {"name": "The marsh"}),
    ("set_calendar", {"shown": True}),
    ("add_effect", {"effect": "torch", "name": "Torch", "amount": 1, "unit": "hours"}),
    ("pass_time", {"minutes": 120}),
    ("pause", {}),
    ("resume", {}),
    ("remove_place", {"name": "The marsh"}),
]
PARTY: list[CommandFields] = [
    ("configure_party_tension", {"on": True, "tension": 3}),
    ("gain_tension", {"amount": 2}),
    ("add_bar", {"bar": "cult", "name": "The cult", "size": 8, "side": "party"}),
    ("mark_bar", {"bar": "cult", "boxes": 1}),
    ("push_plot", {"bar": "cult"}),
    ("offer_break", {"offer": "rope", "text": "A rope", "price": 1}),
    ("answer_break", {"offer": "rope", "accept": True}),
    ("add_artefact", {"artefact": "horn", "name": "Horn", "most": 2}),
    ("use_artefact", {"artefact": "horn"}),
    ("take_interlude", {"safe": True}),
    ("end_interlude", {}),
    ("remove_artefact", {"artefact": "horn"}),
    ("remove_bar", {"bar": "cult"}),
]
POINTS: list[CommandFields] = [
    ("configure_ready_pools", {"on": True}),
    ("add_character", {**ANA, "name": "Ana", "points": 9}),
    ("start_conflict", {}),
    ("ready_points", ANA),
    ("next_round", {}),
    ("spend_points", {**ANA, "own": 1}),
    ("end_conflict", {}),
    ("award_experience", ANA),
    ("end_period", {"period": "scene"}),
    ("remove_character", ANA),
]
OVERFLOW: list[CommandFields] = [
    ("set_mode", {"mode": "overflow"}),
    ("start_overflow", {"players": [{"player": "ana", "name": "Ana", "stones": 5}]}),
    ("declare", {"player": "ana", "move": "resolve"}),
    ("overflow_test", {"player": "ana", "using": "resolve", "grams": 12}),
    ("overflow_test", {"player": "ana", "using": "stamina"}),
    ("end_overflow", {}),
    ("set_mode", {"mode": "clock"}),
]
SCENES = (POOL, CLOCK, PARTY, POINTS, OVERFLOW)
GESTURES = (
    *[((ADD,), 0.1)] * 4,
    *[((button,), 0.1) for button in (ROLL, CLEAR, SCALE)],
    ((ADD, ROLL), 0.1),
    ((ROLL, CLEAR), 0.1),
    ((ROLL,), 2.0),  # A peek.
    ((CLEAR,), 1.5),  # An undo.
    ((SCALE,), 1.5),  # The menu, left to close by itself.
)


async def _play_week(rig: Rig, rng: random.Random, scenes: int, taken: Counter[str]) -> None:
    engine = rig.assembly.engine
    ends = rig.clock.now + WEEK_S
    for turn in range(scenes):
        scene = SCENES[turn % len(SCENES)]
        gap = GAME_S / scenes / (len(scene) + len(GESTURES))
        for tag, fields in scene:
            request = {"request_id": f"{rng.getrandbits(64):x}"}
            try:
                await engine.submit(msgspec.convert(fields | request, COMMANDS[tag]), "console")
                taken[tag] += 1
            except Refused:
                taken[tag] += 0
            await rig.wait(gap, stride=1)
        for buttons, seconds in rng.sample(GESTURES, len(GESTURES)):
            await rig.press(*buttons, seconds=seconds)
            await rig.wait(gap, stride=1)
    await rig.wait(ends - rig.clock.now, stride=600)
    require(not rig.clock.timers, "The box was still waking, days after the game.")


async def _memory(rig: Rig) -> tuple[int, float]:
    """Live blocks and RSS. Caches with a limit are emptied, so that they cannot hide a leak."""
    await asyncio.to_thread(rig.assembly.parts.flush, 30)
    cached = type(lru_cache(len))
    for it in gc.get_objects():
        if type(it) is cached and it.cache_info().maxsize is not None:
            it.cache_clear()
    gc.collect()
    return sys.getallocatedblocks(), psutil.Process().memory_info().rss / 2**20


async def _play(folder: Path, weeks: int, scenes: int, seed: int) -> list[str]:
    rng, taken = random.Random(seed), Counter[str]()
    async with rigged(folder, seed) as rig:
        memory = []
        for _ in range(2):
            for _ in range(weeks // 2):
                await _play_week(rig, rng, scenes, taken)
            memory.append(await _memory(rig))
            require(
                len(rig.assembly.engine._saves.requests) == journal.REQUESTS_KEPT,
                "The store of request ids had not filled.",
            )
        commands = rig.assembly.engine._saves.seq
    never = [tag for tag, count in taken.items() if not count]
    require(not never, f"These commands were always refused: {never}")
    (blocks, rss), (last_blocks, last_rss) = memory
    growth = last_blocks - blocks
    require(growth <= MAX_GROWTH, f"Memory grew by {growth:,} blocks in {weeks // 2} weeks.")
    return [
        f"{weeks} weekly games of four hours: {commands:,} commands saved, {taken.total():,} of "
        f"them with request ids and of {len(taken)} kinds, and {rig.presses:,} gestures.",
        f"From week {weeks // 2} to week {weeks}: {growth:+,} of {blocks:,} live blocks "
        f"(at most {MAX_GROWTH:+,}); RSS {rss:.1f} to {last_rss:.1f} MiB.",
    ]


def run(folder: Path, *, full: bool, seed: int) -> list[str]:
    """Fewer request ids and mock pin states are kept than usual, so that they fill in time."""
    weeks, scenes, kept = (52, 5, 1000) if full else (8, 5, 100)
    with patch.object(journal, "REQUESTS_KEPT", kept), patch.object(pins, "STATES_KEPT", 10):
        return asyncio.run(_play(folder / "soak", weeks, scenes, seed))
