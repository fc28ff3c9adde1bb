import asyncio
from collections import Counter
from itertools import product

import pytest

from tensionclock.panel.secrets import cards
from tensionclock.rules.entries import draw
from tensionclock.rules.tables import RandomTable, Row
from tensionclock.storage.library import PIECE, built_in
from tests.support.evening import command


def save_table(core, key, *rows, formula="1d1"):
    new = {key: RandomTable(key.title(), formula, rows)}
    core.run(core.engine.commit(lambda: core.engine.library.put(new)))


def hit(core):
    core.next_faces(1)
    core.do("roll")
    return core.gm.pending[-1]


def test_the_tiers_have_their_published_chances():
    tiers = Counter()
    for faces in product(range(8), range(12), [0]):
        coming = iter(faces)
        tiers[draw(built_in()["town"], {}.get, lambda _, coming=coming: next(coming)).tier] += 1
    assert tiers == {"Mild": 40, "Moderate": 26, "Major": 18, "Extreme": 12}


def test_a_simple_table_picks_within_the_tier():
    rows = (Row("a", tier="rare"), Row("b", tier="common"), Row("c", tier="common"))
    coming = iter([4, 5, 1])
    drawn = draw(RandomTable("Simple", "2d10", rows, "simple"), {}.get, lambda _: next(coming))
    assert (drawn.total, drawn.tier, drawn.text) == (11, "Common", "c")


@pytest.mark.parametrize("key", ["dungeon", "wilderness", "town"])
def test_each_built_in_table_has_a_row_for_every_total(key):
    rows = built_in()[key].rows
    assert [(row.low, row.high) for row in rows] == [(total, total) for total in range(2, 21)]
    assert len({row.text for row in rows}) == 19


def test_a_hit_draws_for_the_place_or_else_the_scale(core):
    save_table(core, "sewers", Row("Rats", 1, 1))
    core.do("set_scale", scale="delve")
    first = hit(core)
    assert first.text in [row.text for row in built_in()["dungeon"].rows]
    assert cards(core.engine.peek())[0] == f"1. {first.tier}: {first.text}"
    core.do("save_place", name="Undercity", table="sewers")
    core.do("set_place", name="Undercity")
    core.restart()
    assert (hit(core).text, hit(core).source) == ("Rats", "1 on Sewers")
    core.do("remove_place", name="Undercity")
    core.do("choose_table", scale="delve", table=None)
    assert hit(core).text == ""
    assert core.attempt("choose_table", scale="delve", table="nowhere") is None


def test_a_draw_uses_no_forced_faces_and_redo_brings_back_the_same_text(core):
    core.next_faces(1, 6)
    core.do("roll")
    drawn = core.gm.pending
    assert [*core.dice.faces] == [6]
    core.do("undo")
    core.do("redo")
    assert core.gm.pending == drawn


def test_a_gap_is_named_and_not_papered_over(core):
    save_table(core, "holed", Row("Never", 2, 2))
    core.do("choose_table", scale="daily", table="holed")
    assert (hit(core).text, hit(core).source) == ("", "1 on Holed, a gap")


def test_editing_drawing_again_and_merging_are_private(core):
    save_table(core, "sewers", Row("Rats", 1, 1))
    first, second = hit(core).id, hit(core).id
    seen = core.players
    core.do("edit_complication", id=first, text="Flood")
    core.do("draw_again", id=second, table="sewers")
    assert core.attempt("merge_complications", id=first, other=first) is None
    core.do("merge_complications", id=first, other=second)
    assert [waiting.text for waiting in core.gm.pending] == ["Flood\nRats"]
    assert core.players == seen


@pytest.mark.parametrize("with_text", [True, False])
def test_players_read_the_text_only_if_the_gm_chooses(core, with_text):
    text = hit(core).text
    core.do("reveal", with_text=with_text)
    assert (core.players.news.items[0].text == text) == with_text


def test_a_big_table_is_saved_in_short_commits_with_room_for_commands(core, monkeypatch):
    big = RandomTable("Big", "1d2000", tuple(Row(f"{n} é" * 99, n, n) for n in range(1, 2001)))
    library, database = core.engine.library, core.saves.database
    commits, commit = [], database.commit
    monkeypatch.setattr(database, "commit", lambda it: (commits.append(str(it)), commit(it)))

    async def both():
        saving = core.engine.commit_tables([big], lambda: library.put({"big": big}))
        await asyncio.gather(saving, core.engine.submit(command("add")))

    core.run(both())
    assert max(map(len, commits)) < 2 * PIECE
    assert "entries" in commits[1]
    core.restart()
    assert core.engine.library["big"] == big
    core.run(core.engine.commit(lambda: core.engine.library.remove("big")))
    with core.saves.database.reading() as connection:
        assert not connection.execute("SELECT 1 FROM shelf WHERE kind LIKE 'table%'").fetchall()


@pytest.mark.parametrize(
    ("text", "headline"),
    [
        ("Rats", "Rats"),
        ("A patrol  of six,\nworking toward you room by room", "A patrol of six, working…"),
        ("鼠" * 40, "鼠" * 26 + "…"),
    ],
)
def test_an_entry_with_no_headline_uses_its_opening_words(core, text, headline):
    core.next_faces(1)
    core.do("roll")
    core.do("edit_complication", text=text)
    assert core.gm.pending[0].headline == headline


def test_a_dismissal_cannot_be_brought_back_after_the_next_roll(core):
    core.next_faces(1)
    for type in ("roll", "dismiss", "roll"):
        core.do(type)
    assert core.attempt("bring_back") is None


def test_a_miss_makes_the_same_draws_as_a_hit(core, monkeypatch):
    crypt = RandomTable("Crypt", "1d1", (Row("2d4 [[Town]]", 1, 1),))
    core.run(core.engine.commit(lambda: core.engine.library.put({"crypt": crypt})))
    core.do("choose_table", scale="daily", table="crypt")
    asked = {1: [], 4: []}
    for face, sides in asked.items():
        monkeypatch.setattr("secrets.randbelow", lambda n, sides=sides: sides.append(n) or 0)
        core.next_faces(face)
        core.do("roll")
    assert asked[1] == asked[4] == [1, 1, 4, 4, 8, 12, 1]
