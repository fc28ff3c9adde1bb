"""What holds for any sequence of commands."""

import random
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tensionclock.rules.command import Refused
from tests.support.engine import OpenEngine
from tests.support.evening import Evening
from tests.support.strategies import dice_commands, history_commands, named


class SeededDice:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, count):
        return tuple(self.random.choices(range(1, 7), k=count))


@settings(max_examples=200)
@given(st.lists(dice_commands, min_size=10, max_size=50), st.integers())
def test_dice_and_complications_are_accounted_for(commands, seed):
    game = Evening()
    game.dice = SeededDice(seed)
    for command in commands:
        before = game.state
        try:
            outcome = game.do(**command)
        except Refused:
            continue
        assert all(0 <= count <= 5 for count in game.state.pools.values())

        assert all(roll.complication == (1 in roll.faces) for roll in outcome.rolls)
        hits = sum(roll.complication for roll in outcome.rolls)
        gone = command["type"] in ("reveal", "dismiss")
        gone -= command["type"] == "bring_back"
        assert len(game.state.pending) == len(before.pending) + hits - gone

        if command["type"] != "set_dice":
            assert_none_left_unrolled(before, outcome, command)


def assert_none_left_unrolled(before, outcome, command):
    added = sum(news.count for news in outcome.news if news.kind == "add")
    if command["type"] in ("add", "add_and_roll"):
        assert added == command["count"]
    cleared = 0
    for earlier, news in zip(outcome.news, outcome.news[1:], strict=False):
        if news.kind == "clear":
            assert (earlier.kind, earlier.count) == ("roll", news.count)
            cleared += news.count
    # Coming up from a Delve turns the Daily clock on, which is time passing and not dice leaving.
    surfaced = (before.scale, command.get("scale")) == ("delve", "daily")
    turned = before.delve_hours // 4 if surfaced else 0
    turned -= 6 * (outcome.game.clock_days - before.clock_days) * surfaced
    assert sum(outcome.game.pools.values()) == sum(before.pools.values()) + added - cleared + turned


@pytest.mark.slow
@settings(max_examples=60)
@given(
    st.lists(
        st.one_of(dice_commands, history_commands, named("restart")), min_size=10, max_size=40
    ),
    st.integers(),
)
def test_undo_redo_and_reopening_restore_the_state_exactly(commands, seed):
    with (
        tempfile.TemporaryDirectory() as folder,
        OpenEngine(Path(folder), SeededDice(seed)) as core,
    ):
        states, at = [core.state], 0
        for command in [*commands, {"type": "restart"}, *[{"type": "undo"}] * 40]:
            if command["type"] == "restart":
                views = core.gm, core.players
                core.restart()
                assert (core.gm, core.players) == views
            elif command["type"] in ("undo", "redo"):
                to = at + (1 if command["type"] == "redo" else -1)
                possible = 0 <= to < len(states)
                assert (core.attempt(**command) is not None) == possible
                at = to if possible else at
            elif core.attempt(**command) is not None:
                at += 1
                states[at:] = [core.state]
            assert core.state == states[at]
        assert at == 0
