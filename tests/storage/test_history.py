"""A long pending list is kept apart from the steps, and undo cannot tell."""

from random import Random

import pytest

from tensionclock.storage import history
from tensionclock.storage.history import unpack


@pytest.mark.parametrize("seed", range(6))
def test_undo_and_redo_bring_back_each_game_across_restarts(core, seed, monkeypatch):
    monkeypatch.setattr(history, "UNDO_DEPTH", 6)
    monkeypatch.setattr(history, "SHORT_LIST", 4)
    rng, core.dice.face = Random(seed), 1
    truth, apart = {0: core.state}, 0
    for _ in range(200):
        some = rng.choice([it.id for it in core.gm.pending] or [0])
        type, fields = rng.choice(
            [
                ("add", {"count": rng.choice([1, 12])}),
                ("roll", {}),
                ("dismiss", {"id": some}),
                ("reveal", {"id": some}),
                ("edit_complication", {"id": some, "text": rng.choice("ab")}),
                *[("undo", {})] * 2,
                ("redo", {}),
            ]
        )
        if core.attempt(type, **fields) is not None and type not in ("undo", "redo"):
            truth[core.saves.campaign.history.cursor] = core.state
        if rng.random() < 0.1:
            core.restart()
        kept = core.saves.campaign.history
        assert core.state == truth[kept.cursor]
        assert all(span.end > kept.steps[0].position for span in kept.spans)
        apart += unpack(kept.step(kept.cursor).game).pending != core.state.pending
    assert apart > 5


def test_a_command_writes_no_more_for_a_long_pending_list(core, monkeypatch):
    def bytes_written():
        with monkeypatch.context() as patch:
            written, commit = [], core.saves.database.commit
            patch.setattr(
                core.saves.database, "commit", lambda it: (written.extend(it), commit(it))
            )
            core.do("set_dice", count=1)
        return len(repr(written))

    few, core.dice.face = bytes_written(), 1
    for _ in range(30):
        core.do("add", count=60)
    assert len(core.gm.pending) == 300
    assert bytes_written() < 1.2 * few
