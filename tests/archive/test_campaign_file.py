import asyncio
import gzip
import json

import msgspec
import pytest

from tensionclock.archive import campaign_file, unpacking
from tensionclock.archive.campaign_file import StepLine
from tensionclock.engine import log
from tensionclock.errors import UserError
from tensionclock.rules.command import Refused
from tensionclock.rules.tables import RandomTable, Row
from tensionclock.storage import importing, library
from tests.support.engine import OpenEngine, unzipped
from tests.support.evening import command


def save_table(core, key, text):
    random_table = RandomTable("Crypt", "1d2", (Row(text, 1, 2),))
    core.run(core.engine.commit(lambda: core.engine.library.put({key: random_table})))


def import_file(core, body):
    return core.run(core.engine.import_campaign(unpacking.unpack_file(core.folder, body)))


def rows(core):
    with core.saves.database.reading() as connection:
        # This SQL table counts commits, even those that were swept up after.
        return [row for row in connection.iterdump() if 'INTO "tally"' not in row]


@pytest.fixture
def there(tmp_path):
    (tmp_path / "there").mkdir()
    with OpenEngine(tmp_path / "there") as core:
        yield core


@pytest.fixture
def here(tmp_path):
    with OpenEngine(tmp_path) as core:
        save_table(core, "crypt", "Bats")
        save_table(core, "unused", "Unrelated")
        core.do("set_device", volume=7)
        core.do("save_place", name="Crypt", table="crypt")
        core.do("set_place", name="Crypt")
        core.do("add", count=2)
        yield core


@pytest.fixture
def body(here):
    return campaign_file.export(here.folder, 1)


def test_only_the_campaign_goes_in_the_file(body):
    text = gzip.decompress(body)
    assert b"Bats" in text
    assert b"Unrelated" not in text
    assert b"volume" not in text


def test_an_import_overwrites_nothing(body, there):
    save_table(there, "crypt", "Ghouls")
    assert import_file(there, body) == importing.Imported(
        "Campaign 1 (2)", ("crypt-2",), {"crypt": "crypt-2"}
    )
    assert import_file(there, body) == importing.Imported(
        "Campaign 1 (3)", (), {"crypt": "crypt-2"}
    )
    there.restart()
    assert there.gm.dice == 0
    assert there.engine.library["crypt"].rows[0].text == "Ghouls"
    there.do("open_campaign", name="Campaign 1 (2)")
    there.do("undo")
    there.next_faces(1)
    there.do("roll")
    assert there.gm.pending[0].text == "Bats"


def test_a_game_waiting_for_real_dice_goes_on(here, there):
    here.do("configure", real_dice="faces")
    here.do("roll")
    there.do("open_campaign", name=import_file(there, campaign_file.export(here.folder, 1)).name)
    assert there.do("answer_roll", faces=[1, 2])[0].complication


def test_an_unzipped_file_imports(body, there):
    resaved = b"\xef\xbb\xbf" + gzip.decompress(body).replace(b"\n", b"\r\n")
    assert import_file(there, resaved).tables_added == ("crypt",)


def test_play_goes_on_during_an_import(body, here, there, monkeypatch):
    monkeypatch.setattr(unpacking, "PIECE", 1)
    checked = unpacking.unpack_file(there.folder, body)

    async def both():
        under_way = asyncio.create_task(there.engine.import_campaign(checked))
        await asyncio.sleep(0)
        await there.engine.submit(command("new_campaign", name="Aside"))
        await there.engine.submit(command("pause"))
        assert not under_way.done()
        await under_way

    there.run(both())
    assert log.gm_log(there.folder, 2, "", "csv") == log.gm_log(here.folder, 1, "", "csv")
    assert unzipped(log.players_log(there.folder, 3, "md")).endswith(b"Dawn\n\n- Paused\n")


def test_a_refusal_at_the_end_leaves_nothing(body, there, monkeypatch):
    before = rows(there)
    checked = unpacking.unpack_file(there.folder, body)
    monkeypatch.setattr(library, "MAX_TABLES", 0)
    with pytest.raises(Refused, match="Delete a table"):
        there.run(there.engine.import_campaign(checked))
    assert rows(there) == before


def test_a_power_cut_half_way_leaves_nothing(body, there, monkeypatch):
    def cut(*_):
        raise asyncio.CancelledError

    before = rows(there)
    monkeypatch.setattr(importing.CampaignImport, "finish", cut)
    with pytest.raises(asyncio.CancelledError):
        import_file(there, body)
    assert rows(there) != before
    there.restart()
    assert rows(there) == before


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda body: b"", "not a campaign file"),
        (lambda body: b"roll,text\n1,Bats", "not a campaign file"),
        (lambda body: body[:-20], "cannot be unpacked"),
        (lambda body: gzip.decompress(body).replace(b"Bats", b"Rats"), "checksum"),
        (lambda body: gzip.decompress(body).rsplit(b"\n", 2)[0], "checksum"),
        (lambda body: gzip.decompress(body).replace(b'"format":2', b'"format":3'), "newer"),
        (lambda body: body + gzip.compress(b"0" * 1_000_000) * 40, "too large"),
    ],
)
def test_a_spoiled_file_is_refused(body, there, spoil, said):
    with pytest.raises(UserError, match=said):
        import_file(there, spoil(body))


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ({"pools": {"delve": 9}}, "0 to 5 dice"),
        ({"watches": {"names": ["A", "B", "C"]}}, "six Watch names"),
        ({"place": "Nowhere"}, "place that does not exist"),
        ({"scales": {}}, "wrong scale"),
        ({"calendar": {"month_names": ["One"]}}, "month names"),
        ({"clock_days": 2**64}, "too large"),
        ({"mode": "chess"}, "wrong value"),
        ({"last_roll": {"count": 1, "faces": [7], "complication": False, "secret": False}}, "roll"),
        ({"awaiting": {"command": {"type": "x"}, "answers": [], "count": 1}}, "cannot be played"),
        ({"options": {"dragons": True}}, "newer"),
    ],
)
def test_an_impossible_undo_step_is_refused_despite_a_right_checksum(body, there, edit, said):
    lines = list(campaign_file.read(body))
    at = next(at for at, line in enumerate(lines) if isinstance(line, StepLine))
    game = json.dumps(json.loads(bytes(lines[at].game)) | edit)
    lines[at] = msgspec.structs.replace(lines[at], game=msgspec.Raw(game))
    with pytest.raises(UserError, match=said):
        import_file(there, campaign_file.write(lines))
