import shutil
import sqlite3
from contextlib import closing

import pytest

from tensionclock.rules.tables import RandomTable, Row
from tensionclock.storage import backups, sqlite_format
from tensionclock.storage.access.tokens import digest
from tensionclock.storage.database import FILE_NAME
from tensionclock.storage.writer import SaveWriter
from tests.support.engine import OpenEngine
from tests.support.waiting import loop_until

LOG = f"{FILE_NAME}-wal"
FRAME = 24 + sqlite_format.PAGE


def add(core, times):
    for _ in range(times):
        core.do("add")


def edit(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute(statement)


def spoil(file, at, length=64):
    with file.open("rb+") as it:
        it.seek(at)
        it.write(b"?" * length)


def spoil_table(folder, name):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        query = "SELECT rootpage FROM sqlite_schema WHERE name = ?"
        (page,) = connection.execute(query, (name,)).fetchone()
    spoil(folder / FILE_NAME, (page - 1) * sqlite_format.PAGE)


def until(core, holds):
    core.run(loop_until(holds))


@pytest.fixture
def cut(tmp_path):
    """The plug is pulled at five dice. The backup has two."""
    (live := tmp_path / "live").mkdir()
    with OpenEngine(live) as core:
        add(core, 2)
        backups.take(core.saves.database)
        add(core, 3)
        return shutil.copytree(live, tmp_path / "cut")


@pytest.fixture
def stopped(cut):
    with OpenEngine(cut):
        return cut


def start(folder):
    with OpenEngine(folder) as core:
        return core.gm.dice, core.gm.notice


def test_a_pulled_plug_is_no_alarm(cut):
    assert start(cut) == (5, "")


def test_a_cut_log_is_announced_once_and_kept(cut):
    (cut / LOG).write_bytes(left := (cut / LOG).read_bytes()[:-100])
    dice, notice = start(cut)
    assert (dice, (cut / f"damaged-1-{LOG}").read_bytes()) == (4, left)
    assert "1 command was lost" in notice
    assert start(cut) == (4, "")


def test_commits_beyond_damage_in_the_log_are_salvaged(cut):
    log = (cut / LOG).read_bytes()
    frames = range(len(log) - 15 * FRAME, len(log), FRAME)
    pages = [log[at : at + 4] for at in frames]
    # One whose page a later commit wrote again, so that nothing is gone for good.
    spoil(cut / LOG, next(at for at in frames if pages.count(log[at : at + 4]) > 1) + 500)
    dice, notice = start(cut)
    assert dice == 5
    assert "No command was lost" in notice


def test_a_save_that_vanishes_in_a_cut_goes_back_to_a_backup(cut):
    for name in (FILE_NAME, LOG):
        (cut / name).unlink()
    (cut / "backup-2.sqlite3").write_bytes(b"a damaged backup" * 999)
    dice, notice = start(cut)
    assert dice == 2
    assert "backup-1.sqlite3. 3 commands were lost" in notice


def test_a_backup_restored_by_hand_is_no_alarm_even_beside_the_old_log(cut):
    shutil.copy(cut / "backup-1.sqlite3", cut / FILE_NAME)
    assert [start(cut), start(cut)] == [(2, "")] * 2


def test_an_older_copy_put_back_after_a_stop_is_no_alarm(stopped):
    older = (stopped / FILE_NAME).read_bytes()
    with OpenEngine(stopped) as core:
        core.do("clear")
    (stopped / FILE_NAME).write_bytes(older)
    assert start(stopped) == (5, "")


def test_deleting_the_save_after_a_stop_starts_afresh_and_keeps_its_backups(stopped):
    (stopped / FILE_NAME).unlink()
    dice, notice = start(stopped)
    assert dice == 0
    assert "earlier-1-backup-1.sqlite3" in notice


def test_a_damaged_format_number_is_not_taken_for_a_newer_version(stopped):
    spoil(stopped / FILE_NAME, 40)
    assert start(stopped)[0] == 5


@pytest.mark.parametrize("harm", ["UPDATE steps SET game = x'00'", "DELETE FROM steps"])
def test_a_damaged_step_costs_only_itself(stopped, harm):
    edit(stopped, f"{harm} WHERE position = 5")
    dice, notice = start(stopped)
    assert dice == 4
    assert "1 command was lost" in notice


@pytest.mark.parametrize("name", ["shelf", "requests", "entries", "campaigns", "tally"])
def test_a_damaged_page_does_not_cost_the_campaign(stopped, name):
    spoil_table(stopped, name)
    assert start(stopped)[0] == 5


@pytest.mark.parametrize("kind", ["pairing", "seat", "table", "table_piece"])
def test_one_damaged_row_does_not_cost_the_campaign(core, kind):
    add(core, 3)
    weather = RandomTable("Weather", "1d2", (Row("Rain", 1, 2),))
    core.run(core.engine.commit(lambda: core.engine.library.put({"weather": weather})))
    edit(core.folder, f"INSERT INTO shelf VALUES ('{kind}', 'bad', '')")
    edit(core.folder, f"UPDATE shelf SET value = '{{?' WHERE kind = '{kind}'")
    core.restart()
    assert core.gm.dice == 3
    assert "may be missing" in core.gm.notice
    assert ("weather" in core.engine.library) == (kind in ("pairing", "seat"))


def test_an_undo_that_damage_takes_is_counted_and_can_be_sent_again(stopped):
    with OpenEngine(stopped) as core:
        core.do("undo", request_id="oops")
    spoil_table(stopped, "campaigns")
    with OpenEngine(stopped) as core:
        assert "1 command was lost" in core.gm.notice
        core.do("undo", request_id="oops")
        assert core.gm.dice == 4


def test_a_damaged_request_is_still_not_run_again(core):
    core.do("add", request_id="one")
    edit(core.folder, "UPDATE requests SET rolls = '?'")
    core.restart()
    core.do("add", request_id="one")
    assert core.gm.dice == 1


def test_damage_met_in_play_is_repaired_from_memory(core, monkeypatch):
    monkeypatch.setattr(SaveWriter, "retry_delay", 0.01)
    alerts = []
    core.engine.alert = lambda title, text: alerts.append(text)
    add(core, 3)
    core.saves.database.close()
    spoil_table(core.folder, "steps")
    core.do("add")
    until(core, lambda: core.gm.saved)
    assert alerts == [core.gm.notice]
    assert "repaired" in core.gm.notice
    core.restart()
    core.do("undo")
    assert (core.gm.dice, core.gm.notice) == (3, "")


def test_backups_are_made_in_lulls_and_rotate(core, monkeypatch):
    monkeypatch.setattr(SaveWriter, "backup_delay", 0)
    monkeypatch.setattr(backups, "COMMITS_APART", 1)
    monkeypatch.setattr(backups, "KEPT", 2)
    for number in (1, 2, 3):
        core.do("add")
        until(core, (core.folder / f"backup-{number}.sqlite3").exists)
        until(core, lambda: not core.engine._writer._backing_up)
    assert [it.stem for it in backups.newest_first(core.folder)] == ["backup-3", "backup-2"]


def test_a_damaged_copy_replaces_no_backup(stopped):
    with OpenEngine(stopped) as core:
        core.saves.database.close()
        spoil_table(stopped, "requests")
        assert not backups.take(core.saves.database)
        assert [it.stem for it in backups.newest_first(stopped)] == ["backup-1"]


def backed_up(folder):
    """A stopped box with one backup, since which one token was revoked and another made."""
    with OpenEngine(folder) as core:
        pairings = core.engine.pairings
        core.run(core.engine.commit(lambda: pairings.add_token(digest("old"), "Old")))
        add(core, 26)
    with OpenEngine(folder) as core:
        pairings = core.engine.pairings
        core.run(core.engine.commit(lambda: pairings.revoke(pairings.find("old").id)))
        core.run(core.engine.commit(lambda: pairings.add_token(digest("new"), "New")))


def test_a_repair_in_play_does_not_bring_a_revoked_token_back(tmp_path, monkeypatch):
    monkeypatch.setattr(SaveWriter, "retry_delay", 0.01)
    backed_up(tmp_path)
    with OpenEngine(tmp_path) as core:
        core.saves.database.close()
        (tmp_path / FILE_NAME).write_bytes(b"?" * 50_000)
        core.do("add")
        until(core, lambda: core.gm.saved)
        core.restart()
        assert [it.name for it in core.engine.pairings.all] == ["New"]


def test_bad_backups_are_passed_over_and_going_back_warns_of_pairings(tmp_path):
    backed_up(tmp_path)
    (tmp_path / "backup-2.sqlite3").symlink_to("nowhere")
    for name in (FILE_NAME, "backup-3.sqlite3"):
        (tmp_path / name).write_bytes(b"?" * 50_000)
    with OpenEngine(tmp_path) as core:
        assert core.gm.dice == 2
        assert "revocations" in core.gm.notice
    assert (tmp_path / "damaged-1-backup-3.sqlite3").read_bytes() == b"?" * 50_000


def test_a_header_that_forbids_writing_is_repaired(tmp_path):
    backed_up(tmp_path)
    spoil(tmp_path / FILE_NAME, 18, length=1)
    with OpenEngine(tmp_path) as core:
        core.do("add")
        assert (core.gm.dice, core.gm.saved) == (3, True)
