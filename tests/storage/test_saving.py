import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from tensionclock.errors import UserError
from tensionclock.storage.database import FILE_NAME, FORMAT, Database
from tensionclock.storage.opening import open_saves
from tensionclock.storage.writer import SaveWriter
from tests.support.engine import OpenEngine
from tests.support.evening import command
from tests.support.waiting import LIMIT, loop_until


def on_disk(folder):
    return open_saves(folder).campaign.game


def blocker(folder):
    """Another connection, holding the write lock."""
    connection = sqlite3.connect(folder / FILE_NAME, isolation_level=None)
    connection.execute("BEGIN IMMEDIATE")
    return closing(connection)


async def until_saved(core):
    saved = asyncio.Event()
    core.listen(lambda news: core.gm_view.saved and saved.set())
    await asyncio.wait_for(saved.wait(), 20)


def test_a_result_is_on_disk_before_anyone_hears_of_it(core):
    heard = []
    core.engine.listen(lambda news: heard.append(on_disk(core.folder).dice))
    core.do("add")
    assert heard == [1]


def test_the_views_stand_still_while_a_commit_is_under_way(core, monkeypatch):
    begun, freed, commit = threading.Event(), threading.Event(), Database.commit

    def commit_slowly(database, writes):
        begun.set()
        freed.wait(LIMIT)
        commit(database, writes)

    monkeypatch.setattr(Database, "commit", commit_slowly)
    monkeypatch.setattr(SaveWriter, "timeout", 3600)

    async def look():
        adding = asyncio.create_task(core.engine.submit(command("add")))
        await loop_until(begun.is_set)
        during = core.players.dice, core.gm.dice
        freed.set()
        await adding
        return during

    assert core.run(look()) == (0, 0)
    assert core.players.dice == 1


def test_play_goes_on_past_a_slow_disk_and_the_backlog_is_written(core, monkeypatch):
    monkeypatch.setattr(SaveWriter, "timeout", 0.02)
    with blocker(core.folder):
        for type in ("add", "add", "undo", "add", "add"):
            core.do(type)
        assert (core.gm.dice, core.gm.saved, on_disk(core.folder).dice) == (3, False, 0)
        assert core.attempt("new_campaign", name="Lost") is None
    core.run(until_saved(core.engine))
    assert on_disk(core.folder) == core.state


def test_play_goes_on_past_a_failing_commit(core, monkeypatch):
    monkeypatch.setattr(SaveWriter, "retry_delay", 0.01)
    with closing(sqlite3.connect(core.folder / FILE_NAME)) as other:
        other.execute(
            "CREATE TRIGGER no BEFORE INSERT ON steps BEGIN SELECT raise(FAIL, 'no'); END"
        )
        core.do("add", count=2)
        assert (core.gm.dice, core.gm.saved) == (2, False)
        other.execute("DROP TRIGGER no")
    core.run(until_saved(core.engine))
    assert on_disk(core.folder).dice == 2


@pytest.mark.parametrize("damage", [lambda it: b"not a database" * 99, lambda it: it[:5000]])
def test_a_save_that_cannot_be_read_is_kept_and_the_box_starts(tmp_path, damage):
    with OpenEngine(tmp_path) as core:
        core.do("add")
    damaged = damage((tmp_path / FILE_NAME).read_bytes())
    (tmp_path / FILE_NAME).write_bytes(damaged)
    with OpenEngine(tmp_path) as core:
        assert f"damaged-1-{FILE_NAME}" in core.gm.notice
        core.do("add")
    assert (tmp_path / f"damaged-1-{FILE_NAME}").read_bytes() == damaged


def test_a_save_that_another_program_has_locked_is_not_taken_for_damaged(tmp_path):
    with OpenEngine(tmp_path) as core:
        core.do("add")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(UserError, match="Close any program"):
            open_saves(tmp_path)
    assert on_disk(tmp_path).dice == 1


def test_a_save_from_a_newer_version_is_refused_untouched(tmp_path):
    with OpenEngine(tmp_path):
        pass
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(UserError, match="newer"):
        open_saves(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before
