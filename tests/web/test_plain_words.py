"""Names that cannot be seen, and refusals in words for people."""

import re
from urllib.parse import urlencode

import pytest

from tests.support.engine import OpenEngine
from tests.support.server import running

UNSEEN = ["   ", "\u3164", "\u2800", "\u115f\u1160", " \uffa0\u00ad", "\ufe0f", "\U000e0041"]
ROWS = [{"text": "Wolves", "low": 1, "high": 6}]


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with running(tmp_path_factory.mktemp("saves")) as sim:
        sim.command("add_bar", bar="b1", name="The Duke", size=6, side="antagonist")
        yield sim


def naming(name):
    table = {"name": name, "formula": "1d6", "rows": ROWS}
    commands = [
        {"type": "new_campaign", "name": name},
        {"type": "rename_campaign", "name": name},
        {"type": "add_effect", "effect": "e", "name": name, "amount": 1, "unit": "hours"},
        {"type": "add_character", "character": "c", "name": name},
        {"type": "edit_bar", "bar": "b1", "name": name},
        {"type": "configure", "watch_names": [*"abcde", name]},
        {"type": "configure_party_tension", "reasons": [name]},
        {"type": "save_place", "name": name, "table": None},
        {"type": "offer_break", "offer": "o", "text": name, "price": 1},
        {"type": "start_overflow", "players": [{"player": "p", "name": name, "stones": 3}]},
    ]
    yield from (("POST", "/api/commands", command) for command in commands)
    yield "POST", "/api/gm/tables", {"tables": [table]}
    yield "PUT", "/api/gm/tables/mine", table
    yield "POST", "/api/devices", {"name": name}
    yield "POST", "/api/pairing", {"name": name}


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_a_name_that_cannot_be_seen_is_refused_wherever_it_is_given(shared, name):
    for method, path, body in naming(name):
        status, answer = shared.call(method, path, body)
        assert status == 400, body
        assert answer["error"]["plain"].endswith("Type something that can be seen."), body


@pytest.mark.parametrize("name", ["새벽", "⠁", "🐉", "\U0001fae9", "e\u0301", "\u3164x", "?"])
def test_any_name_with_ink_is_accepted(shared, name):
    assert shared.command("rename_campaign", name=name)["state"]["campaign"] == name


@pytest.mark.slow
def test_invisible_names_in_an_older_save_still_travel_and_can_be_removed(tmp_path, sim):
    unseen = "\u3164"
    with OpenEngine(tmp_path) as core:
        core.do("rename_campaign", name=unseen)
        core.do("save_place", name=unseen, table=None)
        core.do("add_effect", effect="e", name=unseen, amount=1, unit="hours")
    with running(core.folder) as older:
        backup = older.get("/api/gm/campaign")
    assert sim.post("/api/gm/campaigns", backup)["name"] == unseen
    assert sim.command("open_campaign", name=unseen)["state"]["effects"][0]["name"] == unseen
    assert sim.command("remove_place", name=unseen)["state"]["places"] == {}


@pytest.mark.parametrize(
    ("command", "plain"),
    [
        ({"type": "configure", "watch_names": [" ", *"abcde"]}, "Watch name 1: That is blank."),
        ({"type": "configure_party_tension", "reasons": []}, "Give at least 1 reason."),
        ({"type": "configure_party_tension", "activities": ["a"] * 21}, "at most 20 activities."),
        ({"type": "configure_party_tension", "activities": ["a" * 81]}, "Activity 1: That is too"),
        ({"type": "rename_campaign", "name": "a\tb"}, "Write it on one line"),
        ({"type": "add_character", "character": "c"}, "Something was left blank."),
        ({"type": "add", "count": 61}, "Give a whole number of at most 60."),
        ({"type": "add", "count": 1.5}, "Give a whole number."),
        ({"type": "add", "cuont": 1}, "The box did not understand that."),
        ({"type": "end_effect", "effect": "3fa9c2d1"}, "That effect is no longer there."),
        ({"type": "save_place", "name": "Fen", "table": "fen-2"}, "That table is no longer there."),
    ],
)
def test_a_refusal_has_plain_words_beside_those_for_programmers(shared, command, plain):
    error = shared.call("POST", "/api/commands", command)[1]["error"]
    assert plain in error["plain"]
    assert not re.search(r"[`_\[$]|field", error["plain"])
    assert error["code"]
    assert error["message"] != error["plain"]


def test_a_bar_cannot_be_set_to_more_marks_than_it_has_boxes(game):
    game.do("add_bar", bar="b", name="The Duke", size=6, side="antagonist")
    refusal = game.refused("edit_bar", bar="b", marked=44)
    assert refusal.message == "The Duke has 6 boxes. Mark 6 at most."
    game.refused("edit_bar", bar="b", size=4, marked=5)
    game.do("edit_bar", bar="b", size=50, marked=44)
    assert game.state.party.bars["b"].marked == 44


def test_the_box_says_which_characters_its_screen_lacks(shared):
    query = urlencode({"text": "Éveil 夜明け 새벽 🐉ع🐉"})
    assert shared.get(f"/api/screen/undrawable?{query}") == {"characters": ["🐉", "ع"]}
    assert shared.call("GET", f"/api/screen/undrawable?text={'a' * 81}")[0] == 400
