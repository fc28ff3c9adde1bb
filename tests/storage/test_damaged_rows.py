"""One flipped bit, in a file that SQLite itself finds sound."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tensionclock.archive import campaign_file, unpacking
from tensionclock.engine import log
from tensionclock.rules.tables import RandomTable, Row
from tensionclock.storage import backups
from tensionclock.storage.database import FILE_NAME, open_immutable
from tensionclock.storage.row_checks import damaged_rows
from tensionclock.storage.writer import SaveWriter
from tests.support.engine import OpenEngine, unzipped
from tests.support.waiting import loop_until

FLIPS = {
    "in a key": (b'"news":{"kind":"pause"', 9, 1),
    "in the key of the news": (b'"news":{"kind":"pause"', 1, 1),
    "in a kind": (b'"kind":"pause"', 9, 1),
    "in a bracket": (b'[{"text":"Paused"', 0, 1),
    "that leaves no UTF-8": (b'"text":"Paused"', 9, 0x80),
    "in the command": (b'{"type":"pause"}', 0, 2),
}


def flip(folder, near, offset, bit):
    data = bytearray((folder / FILE_NAME).read_bytes())
    data[data.rindex(near) + offset] ^= bit
    (folder / FILE_NAME).write_bytes(data)


def edit(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


@pytest.fixture
def played(tmp_path):
    """A stopped box, with one backup."""
    with OpenEngine(tmp_path) as core:
        for type in ("add", "pause", "resume", "add"):
            core.do(type)
    return tmp_path


@pytest.mark.parametrize("where", FLIPS)
def test_the_logs_and_the_backup_file_pass_over_a_bad_line_and_say_so(played, where):
    flip(played, *FLIPS[where])
    with OpenEngine(played) as core:
        page = core.run(core.engine.log_page(None))
        assert [line.text for it in page.moments for line in it.lines][2:4] == [
            "A line of the log is damaged, and is left out",
            "Resumed",
        ]
        players = unzipped(log.players_log(played, 1, "md"))
        assert b"Resumed" in players
        assert players.endswith(b"Some lines are missing from this log\n")
        checked = unpacking.unpack_file(played, campaign_file.export(played, 1))
        core.run(core.engine.import_campaign(checked))
        ours, imported = (unzipped(log.gm_log(played, id, "", "md")) for id in (1, 2))
        assert b"is damaged" in ours
        assert imported == ours


@pytest.mark.parametrize("where", FLIPS)
def test_a_bad_line_reaches_no_backup_and_is_restored_from_one(played, where, monkeypatch):
    monkeypatch.setattr(SaveWriter, "backup_delay", 0)
    monkeypatch.setattr(backups, "COMMITS_APART", 1)
    monkeypatch.setattr(backups, "KEPT", 1)
    flip(played, *FLIPS[where])
    with OpenEngine(played) as core:
        core.run(loop_until(lambda: core.gm.saved and "lines of the log" in core.gm.notice))
        assert b"- Paused\n" in unzipped(log.gm_log(played, 1, "", "md"))
        core.do("add")
    (backup,) = backups.newest_first(played)
    with open_immutable(backup) as connection:
        assert list(damaged_rows(connection)) == []
    with OpenEngine(played) as core:
        assert (core.gm.dice, core.gm.notice) == (3, "")


def test_a_bad_line_does_not_stop_saving_when_there_is_no_room_to_repair(played, monkeypatch):
    flip(played, *FLIPS["in a kind"])
    monkeypatch.setattr(backups, "SPARE_BYTES", 0)
    with OpenEngine(played) as core:
        usage = shutil.disk_usage(played)._replace(free=core.saves.database.size + 1)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
        with pytest.raises(OSError, match="to repair"):
            backups.take(core.saves.database)


def test_a_backup_with_one_bad_line_is_still_used_when_the_save_is_lost(played):
    edit(played / "backup-1.sqlite3", "UPDATE entries SET events = '?' WHERE position = 2")
    (played / FILE_NAME).write_bytes(b"?" * 50_000)
    with OpenEngine(played) as core:
        assert core.gm.dice == 2


@pytest.mark.parametrize("harm", ["UPDATE steps SET game = x'00'", "DELETE FROM steps"])
def test_a_closed_campaign_falls_back_a_step(played, harm):
    with OpenEngine(played) as core:
        core.do("new_campaign", name="Other")
        edit(played / FILE_NAME, f"{harm} WHERE campaign = 1 AND position = 4")
        core.do("open_campaign", name="Campaign 1")
        assert (core.gm.dice, core.gm.redo) == (1, None)
        assert "went back 1 command" in core.gm.notice
        core.restart()
        assert (core.gm.dice, core.gm.notice) == (1, "")


def test_a_bad_old_step_costs_a_backup_file_only_the_undo_beyond_it(played):
    edit(played / FILE_NAME, "UPDATE steps SET game = x'00' WHERE position = 2")
    checked = unpacking.unpack_file(played, campaign_file.export(played, 1))
    assert [step.position for step in checked.history.steps] == [3, 4]


def test_a_bad_complication_costs_only_itself(core):
    core.dice.face = 1
    for _ in range(3):
        core.do("add", count=60)
    edit(core.folder / FILE_NAME, "UPDATE shelf SET value = x'00' WHERE key = '3 7'")
    core.restart()
    assert [it.id for it in core.gm.pending] == [id for id in range(1, 31) if id != 7]
    assert "Complications may be missing" in core.gm.notice


def lines_of_the_log_page(core):
    return [line.text for it in core.run(core.engine.log_page(None)).moments for line in it.lines]


@pytest.mark.parametrize("position", [2, 40, -1, "'x'"])
def test_a_bad_position_costs_little_of_the_log_and_is_seen(tmp_path, position):
    with OpenEngine(tmp_path) as core:
        for number in range(1, 13):
            core.do("gain_tension", reason=f"Number {number}")
        edit(tmp_path / FILE_NAME, f"UPDATE entries SET position = {position} WHERE position = 10")
        checked = unpacking.unpack_file(tmp_path, campaign_file.export(tmp_path, 1))
        core.run(core.engine.import_campaign(checked))
        files = [unzipped(log.gm_log(tmp_path, id, "", "md")).decode() for id in (1, 2)]
        for text in (*files, " ".join(lines_of_the_log_page(core))):
            assert text.count("Number") >= 10
            assert "is damaged" in text
        with core.saves.database.reading() as connection:
            assert list(damaged_rows(connection)) == [("entries", 10)]


def test_a_row_that_sqlite_cannot_read_is_repaired_when_the_log_is_asked_for(played):
    # A row's header comes just before its values, and says how long each is.
    flip(played, b'{"type":"pause"}', -4, 0x40)
    with OpenEngine(played) as core:
        with pytest.raises(sqlite3.DatabaseError, match="malformed"):
            log.gm_log(played, 1, "", "md")
        assert "Paused" in lines_of_the_log_page(core)
        assert core.gm.saved
        assert "repaired" in core.gm.notice


@pytest.mark.slow
@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE steps SET game = x'00' WHERE position = 3",
        "UPDATE shelf SET value = x'00' WHERE key = '3 7'",
    ],
)
def test_a_backup_file_holds_the_game_in_play_whatever_the_disk_has_lost(sim, tmp_path, harm):
    sim.next_faces(*[1] * 180)
    for _ in range(3):
        before = sim.command("add", count=60)["state"]
    edit(tmp_path / "saves" / FILE_NAME, harm)
    name = sim.post("/api/gm/campaigns", sim.get("/api/gm/campaign"))["name"]
    after = sim.command("open_campaign", name=name)["state"]
    assert (len(after["pending"]), after["pending"]) == (30, before["pending"])


def test_a_bad_piece_of_a_random_table_comes_back_from_the_backup(tmp_path):
    weather = RandomTable("Weather", "1d2", (Row("Rain", 1, 2),))
    with OpenEngine(tmp_path) as core:
        core.run(core.engine.commit(lambda: core.engine.library.put({"weather": weather})))
        core.do("add")
    edit(tmp_path / FILE_NAME, "UPDATE shelf SET value = '?' WHERE kind = 'table_piece'")
    with OpenEngine(tmp_path) as core:
        assert core.engine.library["weather"] == weather


def test_a_repair_names_a_closed_campaign_that_it_sets_back(played):
    with OpenEngine(played) as core:
        core.do("new_campaign", name="Other")
        edit(played / FILE_NAME, "UPDATE steps SET game = x'00' WHERE position = 4")
        core.run(core.engine._writer.repair())
        assert "latest commands in Campaign 1 may be missing" in core.gm.notice


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE shelf SET kind = 'tabme' WHERE kind = 'table'",
        "UPDATE shelf SET value = replace(value, '1d2', '1$2') WHERE kind = 'table'",
    ],
)
def test_a_bad_head_of_a_random_table_comes_back_from_the_backup(tmp_path, harm):
    weather = RandomTable("Weather", "1d2", (Row("Rain", 1, 2),))
    with OpenEngine(tmp_path) as core:
        core.run(core.engine.commit(lambda: core.engine.library.put({"weather": weather})))
        core.do("add")
    edit(tmp_path / FILE_NAME, harm)
    with OpenEngine(tmp_path) as core:
        assert (core.engine.library["weather"], "damaged" in core.gm.notice) == (weather, True)


def test_the_open_campaigns_own_row_is_written_again(played):
    with OpenEngine(played) as core:
        edit(played / FILE_NAME, "DELETE FROM campaigns")
        assert "Paused" in lines_of_the_log_page(core)


def test_a_log_that_lost_its_beginning_says_so(played):
    edit(played / FILE_NAME, "DELETE FROM entries")
    with OpenEngine(played) as core:
        assert lines_of_the_log_page(core) == ["A line of the log is damaged, and is left out"]


def test_a_bad_name_does_not_stop_a_backup(played):
    edit(played / FILE_NAME, "UPDATE campaigns SET name = 'Campaign' || char(0) || '1'")
    assert unpacking.unpack_file(played, campaign_file.export(played, 1)).name == "Recovered"


def test_one_repair_is_enough_for_an_old_step_that_was_bad_at_the_start(played):
    edit(played / FILE_NAME, "UPDATE steps SET game = x'00' WHERE position = 2")
    with OpenEngine(played) as core:
        core.run(core.engine._writer.repair())
        with core.saves.database.reading() as connection:
            assert list(damaged_rows(connection)) == []
        assert (core.gm.dice, core.gm.undo) == (2, "add")
