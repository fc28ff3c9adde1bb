import csv
import io
from urllib.parse import quote

import pytest

from tests.support.server import running

pytestmark = pytest.mark.slow

TABLES = "/api/gm/tables"


def table(name, *texts):
    plain = {"tier": None, "headline": ""}
    rows = [{"text": text, "low": n, "high": n, **plain} for n, text in enumerate(texts, 1)]
    return {
        "name": name,
        "formula": f"1d{len(rows)}",
        "rows": rows,
        "kind": "advanced",
        "tiers": "rarity",
    }


def listed(sim):
    return {it["table"]: it["name"] for it in sim.get("/api/gm/state")["library"]}


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    with running(tmp_path_factory.mktemp("saves")) as sim:
        yield sim


def test_an_imported_table_survives_a_restart_and_a_hit_draws_from_it(tmp_path):
    with running(tmp_path) as sim:
        before = listed(sim)
        found = sim.post(f"{TABLES}/preview?name=Crypt.csv", b"d4,Result\n1-4,The lid moves\n")
        assert listed(sim) == before
        assert sim.post(TABLES, {"tables": [found["tables"][0] | {"name": "The Crypt"}]}) == {
            "keys": ["the-crypt"]
        }
    with running(tmp_path) as sim:
        sim.command("choose_table", scale="daily", table="the-crypt")
        sim.next_faces(1)
        assert "The lid moves" in str(sim.command("roll")["state"]["pending"])
        assert sim.call("DELETE", f"{TABLES}/the-crypt")[0] == 200
        assert listed(sim) == before


def test_a_built_in_table_shows_its_odds_and_cannot_be_changed(box):
    opened = box.get(f"{TABLES}/dungeon")
    ways = [1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 8, 7, 6, 5, 4, 3, 2, 1]
    assert opened["examination"]["odds"] == pytest.approx([100 * it / 96 for it in ways])
    for method, body in (("PUT", opened["table"]), ("DELETE", None)):
        status, answer = box.call(method, f"{TABLES}/dungeon", body)
        assert (status, answer["error"]["code"]) == (409, "built_in")


def test_new_tables_replace_nothing_and_sending_them_again_adds_nothing(box):
    new = {"tables": [table("Town", "Rats", "Rain"), table("Town", "Fog", "Fire")]}
    assert box.post(TABLES, new) == {"keys": ["town-2", "town-3"]}
    before = listed(box)
    assert box.post(TABLES, new) == {"keys": ["town-2", "town-3"]}
    assert listed(box) == before


def test_one_bad_table_is_named_and_none_is_saved(box):
    before = listed(box)
    bad = table("Swamp", "Leeches", "Mud") | {"formula": "lots"}
    status, answer = box.call("POST", TABLES, {"tables": [table("Moor", "Mist", "Hail"), bad]})
    assert status == 400
    assert answer["error"]["message"].startswith("Swamp: ")
    assert listed(box) == before


def test_a_draft_with_a_gap_gets_odds_and_a_warning(box):
    found = box.post(f"{TABLES}/odds", table("Draft", "Bats", "Rats") | {"formula": "1d4"})
    assert found["odds"] == [25, 25]
    assert len(found["warnings"]) == 1


@pytest.mark.parametrize("key", ["odds", "preview", "sample", "a/b {c}?", "Höhle"])
def test_any_key_can_be_saved_replaced_and_read(box, key):
    path = f"{TABLES}/{quote(key, safe='')}"
    box.put(path, table("First", "Bats", "Rats"))
    box.put(path, table("Second", "Bats", "Rats"))
    assert box.get(path)["table"] == table("Second", "Bats", "Rats")
    assert listed(box)[key] == "Second"


def test_the_longest_table_is_saved_and_exported(box):
    long = table("Long", *(f"Omen {n}" for n in range(1, 10_001)))
    box.put(f"{TABLES}/long", long)
    exported = box.get(f"{TABLES}/long/export.md")
    assert box.post(f"{TABLES}/preview?name=Long.md", exported)["tables"][0]["rows"] == long["rows"]


def test_an_exported_cell_stays_text_in_a_spreadsheet(box):
    box.put(f"{TABLES}/sums", table('"Sums" ☃', "=1+1", "Rats"))
    exported = box.get(f"{TABLES}/sums/export.csv").decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(exported)) for cell in row]
    assert "'=1+1" in cells


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "/preview", b"", 400),
        ("GET", "/nowhere", None, 409),
        ("DELETE", "/nowhere", None, 409),
        ("PUT", "/" + "k" * 65, table("Key", "Bats", "Rats"), 400),
        ("PUT", "/blank", table(" ", "Bats", "Rats"), 400),
    ],
    ids=["empty file", "read nothing", "delete nothing", "long key", "blank name"],
)
def test_a_mistake_changes_nothing(box, method, path, body, status):
    before = listed(box)
    assert box.call(method, TABLES + path, body)[0] == status
    assert listed(box) == before


def test_players_cannot_reach_a_table(box):
    described = box.get("/api/openapi.json")["paths"]
    calls = [(it, path) for path in described if path.startswith(TABLES) for it in described[path]]
    assert len(calls) == 10
    for method, path in calls:
        assert box.call(method.upper(), path.format(table="dungeon"), gm=False)[0] == 401


def test_a_save_or_a_delete_that_names_an_old_version_is_refused(box):
    def refused(*call):
        status, answer = box.call(*call)
        return (status, answer["error"]["code"]) == (409, "table_changed")

    path = f"{TABLES}/shared"
    first = box.put(f"{path}?version=", table("Shared", "Rats", "Rain"))["version"]
    assert box.get(path)["version"] == first
    theirs, mine = table("Shared", "Bats", "Rain"), table("Shared", "Rats", "Hail")
    second = box.put(f"{path}?version={first}", theirs)["version"]
    assert box.get("/api/gm/state")["library"][-1]["version"] == second != first
    assert box.put(f"{path}?version={first}", theirs)["version"] == second
    assert refused("PUT", f"{path}?version={first}", mine)
    assert refused("PUT", f"{path}?version=", mine)
    assert refused("DELETE", f"{path}?version={first}")
    assert box.get(path)["table"] == theirs

    assert box.put(path, theirs | {"name": "Renamed"}) == {"keys": ["shared"]}
    third = box.get(path)["version"]
    assert refused("PUT", f"{path}?version={second}", mine)
    assert box.call("DELETE", f"{path}?version={third}") == (200, {"keys": ["shared"]})
    assert refused("PUT", f"{path}?version={third}", mine)


def test_a_backup_of_the_library_restores_every_table_and_replaces_none(box, sim):
    box.put(f"{TABLES}/unused", table("Unused", "Ω\nbell", "=1+1"))
    box.put(f"{TABLES}/bog", table("Bog", "Mud", "Fog"))
    box.put(f"{TABLES}/bog-2", table("Deep bog", "Peat", "Fog"))
    own = listed(box).keys() - listed(sim).keys()
    backup = box.get("/api/gm/library")
    sim.put(f"{TABLES}/bog", table("My bog", "Eels", "Fog"))

    restored = sim.post("/api/gm/library", backup)
    assert (restored["moved"], restored["already_here"]) == ({"bog": "bog-3"}, 0)
    assert set(restored["added"]) == own - {"bog"} | {"bog-3"}
    assert listed(sim)["bog"] == "My bog"
    for key in own:
        old, new = (quote(it, safe="") for it in (key, restored["moved"].get(key, key)))
        assert sim.get(f"{TABLES}/{new}") == box.get(f"{TABLES}/{old}")
    again = sim.post("/api/gm/library", backup)
    assert again == {"added": [], "moved": {}, "already_here": len(own)}
