"""Links between random tables, through the API."""

import pytest

from tests.support.server import running

pytestmark = pytest.mark.slow


def table(name, text):
    return {"name": name, "formula": "1d1", "rows": [{"low": 1, "high": 1, "text": text}]}


def text_of(sim, key):
    return sim.get(f"/api/gm/tables/{key}")["table"]["rows"][0]["text"]


def draw(sim, key):
    return sim.command("draw_table", table=key)["state"]["last_draw"]["text"]


@pytest.fixture
def crypt(sim):
    tables = [table("Crypt", "[[Undead]]!"), table("Undead", "3d1 ghouls"), table("Spare", "-")]
    sim.post("/api/gm/tables", {"tables": tables})
    sim.command("choose_table", scale="daily", table="crypt")
    return sim


def test_a_draw_on_demand_is_private_and_kept_through_undo_and_redo(crypt):
    players = crypt.get("/api/state")
    assert crypt.get("/api/gm/state")["last_draw"] is None
    state = crypt.command("draw_table", table="town")["state"]
    assert (state["pending"], crypt.get("/api/state")) == ([], players)
    assert state["last_draw"]["headline"]
    assert crypt.command("undo")["state"]["last_draw"] is None
    assert crypt.command("redo")["state"]["last_draw"] == state["last_draw"]
    assert crypt.call("POST", "/api/commands", {"type": "draw_table", "table": "no"})[0] == 409


def test_links_follow_a_rename(crypt):
    crypt.put("/api/gm/tables/undead", table("The [restless] dead", "3d1 ghouls"))
    assert text_of(crypt, "crypt") == "[[The restless dead]]!"
    assert draw(crypt, "crypt") == "3 (3d1) ghouls!"


@pytest.mark.parametrize(("key", "name"), [("undead", "Spare"), ("spare", "undead")])
def test_a_rename_that_would_mix_links_up_is_refused(crypt, key, name):
    assert crypt.call("PUT", f"/api/gm/tables/{key}", table(name, "x"))[0] == 409
    assert draw(crypt, "crypt") == "3 (3d1) ghouls!"


def test_the_library_lists_the_other_tables_that_link_to_each(crypt):
    def linked_from():
        library = crypt.get("/api/gm/state")["library"]
        return {it["table"]: it["linked_from"] for it in library if "linked_from" in it}

    crypt.put("/api/gm/tables/spare", table("Spare", "[[Spare]] [[UNDEAD]] [[Town]] [[Nobody]]"))
    assert linked_from() == {"undead": ["crypt", "spare"], "town": ["spare"]}
    crypt.call("DELETE", "/api/gm/tables/spare")
    assert linked_from() == {"undead": ["crypt"]}


def test_a_sample_needs_no_save(crypt):
    sample = crypt.post("/api/gm/tables/sample", table("New", "[[Crypt]] and [[Nobody]]"))
    assert sample["text"] == "3 (3d1) ghouls! and Nobody"


def test_a_backup_carries_the_linked_tables_to_a_box_that_has_namesakes(crypt, tmp_path):
    crypt.next_faces(1)
    (hit,) = crypt.command("roll")["state"]["pending"]
    assert hit["text"] == "3 (3d1) ghouls!"
    with running(tmp_path / "other") as other:
        theirs = [table("Undead", "A lich"), table("Tomb", "[[Undead]]")]
        other.post("/api/gm/tables", {"tables": theirs})
        imported = other.post("/api/gm/campaigns", crypt.get("/api/gm/campaign"))
        assert imported["tables_added"] == ["crypt", "undead-2"]
        state = other.command("open_campaign", name=imported["name"])["state"]
        assert state["pending"] == [hit]
        assert (draw(other, state["table"]), draw(other, "tomb")) == (hit["text"], "A lich")
        assert other.post("/api/gm/library", crypt.get("/api/gm/library"))["added"] == ["spare"]
