"""The save's files: deleted in play, grown too large, or with a spoiled count beside them."""

import shutil
from random import Random

import pytest

from tensionclock.engine import log
from tensionclock.errors import UserError
from tensionclock.rules.tables import RandomTable, Row
from tensionclock.storage import folder
from tensionclock.storage.database import FILE_NAME
from tensionclock.storage.writer import SaveWriter
from tests.support.engine import OpenEngine, unzipped
from tests.support.waiting import loop_until

LOG = f"{FILE_NAME}-wal"
WEATHER = RandomTable("Weather", "1d2", (Row("Rain", 1, 2),))
DELETIONS = {
    "the folder": shutil.rmtree,
    "every file": lambda data: [it.unlink() for it in data.iterdir()],
    "the database": lambda data: (data / FILE_NAME).unlink(),
    "the log": lambda data: (data / LOG).unlink(),
}


@pytest.fixture
def core(tmp_path):
    (tmp_path / "data").mkdir()
    with OpenEngine(tmp_path / "data") as core:
        core.do("add", count=3)
        core.do("new_campaign", name="Open")
        core.run(core.engine.commit(lambda: core.engine.library.put({"weather": WEATHER})))
        core.do("add")
        yield core


def after_a_cut(core):
    return OpenEngine(shutil.copytree(core.folder, core.folder.with_name("cut")))


@pytest.mark.parametrize("deleted", DELETIONS)
def test_deleted_files_are_whole_again_before_the_next_command_is_answered(core, deleted):
    DELETIONS[deleted](core.folder)
    core.do("add")
    assert core.gm.saved
    assert "deleted" in core.gm.notice
    with after_a_cut(core) as found:
        assert (found.gm.dice, found.gm.notice, found.engine.library["weather"]) == (2, "", WEATHER)
        found.do("open_campaign", name="Campaign 1")
        assert found.gm.dice == 3


def test_a_stop_and_a_look_at_the_log_write_deleted_files_again_too(core):
    shutil.rmtree(core.folder)
    assert core.run(core.engine.log_page(None)).moments
    shutil.rmtree(core.folder)
    core.restart()
    assert (core.gm.dice, core.gm.campaigns) == (1, ("Campaign 1", "Open"))


def test_a_closed_campaign_opens_after_the_files_were_deleted(core):
    shutil.rmtree(core.folder)
    core.do("open_campaign", name="Campaign 1")
    assert core.gm.dice == 3


def test_a_folder_that_is_made_again_is_still_refused_to_a_second_process(core):
    with folder.claimed(core.folder):
        shutil.rmtree(core.folder)
        core.do("add")
        with pytest.raises(UserError, match="Another tensionclock"), folder.claimed(core.folder):
            pass


def test_a_file_moved_over_the_save_in_play_is_set_aside(core):
    (core.folder / "mine").write_bytes(b"somebody's file")
    (core.folder / "mine").rename(core.folder / FILE_NAME)
    core.do("add")
    core.restart()
    assert core.gm.dice == 2
    assert (core.folder / f"earlier-1-{FILE_NAME}").read_bytes() == b"somebody's file"


def test_files_deleted_while_nothing_holds_them_are_written_from_memory(core, monkeypatch):
    monkeypatch.setattr(SaveWriter, "retry_delay", 0.01)
    core.saves.database.close()
    shutil.rmtree(core.folder)
    core.do("add")
    core.run(loop_until(lambda: core.gm.saved))
    assert "the other campaigns are lost" in core.gm.notice
    core.restart()
    assert (core.gm.campaign, core.gm.dice, core.engine.library["weather"]) == ("Open", 2, WEATHER)


@pytest.mark.parametrize("length", [0, 5, 500])
def test_a_count_file_of_the_wrong_length_does_not_end_loss_detection(core, length):
    (core.folder / f"{FILE_NAME}-tally").write_bytes(b"?" * length)
    core.do("add")
    cut = shutil.copytree(core.folder, core.folder.with_name("cut"))
    (cut / LOG).write_bytes((cut / LOG).read_bytes()[:-100])
    with OpenEngine(cut) as found:
        assert "1 command was lost" in found.gm.notice


def test_deleting_a_campaign_gives_its_space_back_and_leaves_a_save_that_can_be_repaired(core):
    rng, core.dice.face = Random(1), 1
    core.do("roll")
    for _ in range(150):
        core.do("edit_complication", text=rng.randbytes(2000).hex())
    core.do("open_campaign", name="Campaign 1")
    core.restart()
    before = core.saves.database.size
    core.do("delete_campaign", name="Open")
    assert core.saves.database.size < before / 10
    core.restart()
    core.saves.database.close()
    with (core.folder / FILE_NAME).open("rb+") as file:
        file.write(b"?" * 4096)
    for backup in core.folder.glob("backup-*"):
        backup.unlink()
    with after_a_cut(core) as found:
        assert found.gm.dice == 3
        assert b"3 dice added" in unzipped(log.gm_log(found.folder, 1, "", "md"))
