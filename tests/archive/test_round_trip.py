"""Whatever the box accepts can be backed up and restored."""

import gzip
from random import Random

import msgspec
import pytest

from reliability.fuzzing.random_games import KINDS, value
from tensionclock.archive import campaign_file, unpacking
from tensionclock.engine import log
from tensionclock.rules.complications import MAX_DISMISSED
from tensionclock.rules.tables import RandomTable, Row
from tensionclock.storage import history
from tests.support.engine import OpenEngine, unzipped

LETTERS = 'abc é夜🐀"\\\n\x01.0123456789'
OF_THE_BOX = ("campaign", "campaign_id", "campaigns", "library")


@pytest.fixture
def there(tmp_path):
    (tmp_path / "there").mkdir()
    with OpenEngine(tmp_path / "there") as core:
        yield core


def hit_often(core, rng, length):
    rows = tuple(Row("".join(rng.choices(LETTERS, k=length)), n, n) for n in range(1, 41))
    core.run(
        core.engine.commit(lambda: core.engine.library.put({"a": RandomTable("A", "d40", rows)}))
    )
    core.do("save_place", name="Here", table="a")
    core.do("set_place", name="Here")
    core.dice.face = 1


def restore(here, there):
    body = campaign_file.export(here.folder, here.engine.campaign_id)
    checked = unpacking.unpack_file(there.folder, body)
    there.do("open_campaign", name=there.run(there.engine.import_campaign(checked)).name)
    there.restart()
    return body


def game(core):
    view = msgspec.to_builtins(core.gm)
    return {key: it for key, it in view.items() if key not in OF_THE_BOX}


def gm_log(core):
    return unzipped(log.gm_log(core.folder, core.engine.campaign_id, "", "csv"))


def any_move(core, rng):
    grams = rng.choice([0.1, 2.2, 1 / 3, 1e-7, rng.uniform(0, 99_999)])
    pending = [it.id for it in core.gm.pending] or [0]
    text = "".join(rng.choices(LETTERS, k=rng.choice([0, 300, 1900, 4000])))
    tag = rng.choice(list(KINDS))
    player = {"player": "a", "name": "Ana", "stones": 9}
    type, fields = rng.choice(
        [
            (tag, value(KINDS[tag], rng)),
            (tag, value(KINDS[tag], rng)),
            ("start_overflow", {"players": [player], "bowls": {"stone_g": grams}}),
            ("overflow_test", {"player": "a", "using": "resolve"}),
            ("overflow_test", {"player": "a", "using": "stamina", "grams": grams}),
            ("set_mode", {"mode": "clock"}),
            ("add", {"count": rng.choice([1, 60])}),
            ("edit_complication", {"id": rng.choice(pending), "text": text}),
            ("merge_complications", {"id": rng.choice(pending), "other": rng.choice(pending)}),
            ("dismiss", {"id": rng.choice(pending)}),
            ("undo", {"public": rng.random() < 0.5}),
            ("redo", {}),
        ]
    )
    try:
        core.attempt(type, **fields)
    except msgspec.ValidationError:
        return


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_any_game_comes_back_with_its_undo_redo_and_log(core, there, seed, monkeypatch):
    monkeypatch.setattr(history, "UNDO_DEPTH", 12)
    rng = Random(seed)
    hit_often(core, rng, rng.choice([10, 300, 4000]))
    for _ in range(120):
        any_move(core, rng)
    restore(core, there)
    assert gm_log(there) == gm_log(core)
    for direction in ("redo", "undo"):
        assert game(there) == game(core)
        while core.attempt(direction) is not None:
            there.do(direction)
            assert game(there) == game(core)
        assert there.attempt(direction) is None


def test_three_stones_of_a_fraction_come_back(core, there):
    players = [{"player": "a", "name": "Ana", "stones": 5}]
    core.do("start_overflow", players=players, bowls={"stone_g": 2.2})
    for _ in range(3):
        core.do("overflow_test", player="a", using="resolve")
    assert b"6.6000000000000005" in gzip.decompress(restore(core, there))
    assert game(there) == game(core)


def test_hits_that_piled_up_and_were_dismissed_are_not_kept_in_every_step(core, there):
    hit_often(core, Random(1), 300)
    for _ in range(20):
        core.do("add", count=60)
    for _ in range(200):
        core.do("dismiss")
    assert gzip.decompress(restore(core, there)).count(b'"cause"') <= (2 + MAX_DISMISSED) * 200
    there.do("undo", public=True)
    assert len(there.gm.pending) == 190


@pytest.mark.parametrize(("limit", "most"), [("MAX_LINES", 40), ("MAX_UNPACKED", 25_000)])
def test_a_log_too_long_for_a_file_loses_its_beginning_and_says_so(
    core, there, monkeypatch, limit, most
):
    monkeypatch.setattr(history, "UNDO_DEPTH", 3)
    for _ in range(100):
        core.do("add")
    monkeypatch.setattr(campaign_file, limit, most)
    assert campaign_file.log_starts_at(restore(core, there)) > 1
    assert game(there) == game(core)
    _, first, *rest = gm_log(there).splitlines()
    assert b"too long for a backup file" in first
    assert len(rest) > 20
    assert gm_log(core).splitlines()[-len(rest) :] == rest
