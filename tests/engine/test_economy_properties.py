"""What holds of Ready Pools and party Tension for any sequence of commands."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tensionclock.archive.game_checks import GameChecker
from tests.support.engine import OpenEngine
from tests.support.strategies import named

CAST = ("ann", "bo", "ogre")
who, small = st.sampled_from(CAST), st.integers(0, 2)
group, bar = st.sampled_from(["us", "them"]), st.sampled_from(["plot", "doom"])
ready = named("ready_points", character=who, amount=st.integers(1, 2), group=st.none() | group)
spend = named("spend_points", character=who, own=small, group=st.just("us"), shared=small)
consent = named("consent", group=st.just("us"), character=who, spender=who, given=st.booleans())
others = st.one_of(
    named("ready_points", character=who, purpose=st.just("Damage")),
    named("spend_points", character=who, own=small, purpose=st.just("Damage"), special=small),
    named("ask_consent", group=group, character=who, amount=small),
    st.sampled_from(["start_conflict", "end_conflict"]).flatmap(named),
    named("end_period", period=st.sampled_from(["scene", "adventure"])),
    named("award_experience", character=who, amount=st.integers(1, 5)),
    named("ready_experience", character=who, aspect=st.just("Skills")),
    named("spend_experience", character=who, aspect=st.just("Skills")),
    named("gain_tension"),
    named("push_plot", bar=bar, dice=small),
    named("take_interlude", safe=st.just(True), advance=st.lists(bar, max_size=1)),
    named("offer_break", offer=st.just("luck"), text=st.just("Luck"), price=small),
    named("answer_break", offer=st.just("luck"), accept=st.booleans()),
)
rounds = st.tuples(ready, ready, consent, consent, spend, others, others, named("next_round"))


def seat(core):
    core.do("configure_ready_pools", most_per_move=2, per_adventure=6)
    for key in CAST:
        core.do("add_character", character=key, name=key, side="gm" if key == "ogre" else "party")
    core.do("add_group_pool", group="us", members=["ann", "bo"], lasts="scene")
    core.do("add_group_pool", group="them", members=["ogre"], lasts="conflict")
    core.do("add_bar", bar="plot", name="Plot", size=3, side="party")
    core.do("add_bar", bar="doom", name="Doom", size=2, side="antagonist")
    core.do("start_conflict")


def held(view):
    own = sum(
        it.points + it.ready + it.experience + sum((*it.special.values(), *it.aspects.values()))
        for it in view.characters
    )
    return own + sum(it.ready for it in view.groups)


def totals(view):
    return [(it.points, it.experience) for it in view.characters]


def check_spend(command, before, after, agreed):
    amounts = [command.get(pool, 0) for pool in ("own", "shared", "special")]
    assert 0 < sum(amounts) <= 3
    assert totals(after) == totals(before)
    assert held(before) - held(after) == sum(amounts)
    if command.get("shared"):
        spender = command["character"]
        [other] = {"ann", "bo"} - {spender}
        assert agreed.pop((other, spender))


@pytest.mark.slow
@settings(max_examples=50)
@given(st.lists(rounds, min_size=3, max_size=8))
def test_points_are_conserved_spends_are_lawful_and_undo_restores_everything(rounds):
    with tempfile.TemporaryDirectory() as folder, OpenEngine(Path(folder)) as core:
        seat(core)
        states, agreed, examiner = [], {}, GameChecker()
        for command in (command for commands in rounds for command in commands):
            state, before = core.state, core.gm
            if core.attempt(**command) is None:
                assert core.state == state
                continue
            states.append(state)
            after, ledger = core.gm, core.state.ready.ledger
            assert held(after) + ledger.spent + ledger.expired == ledger.granted
            if command["type"] not in ("end_period", "award_experience"):
                assert ledger.granted == state.ready.ledger.granted
            if command["type"] == "consent":
                agreed[command["character"], command["spender"]] = command["given"]
            if command["type"] == "spend_points":
                check_spend(command, before, after, agreed)
            assert all(0 <= it.points + it.ready <= 6 for it in after.characters)
            examiner.check(core.state)  # Nothing is negative, or past its size.
        core.restart()
        for state in reversed(states):
            core.do("undo")
            assert core.state == state
