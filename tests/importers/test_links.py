"""Other programs' links and rolls become ours."""

import json
from random import Random

import pytest

from tensionclock.importers.reading import read_tables
from tensionclock.rules import entries

ID = "a1B2c3D4e5F6g7H8"
UNDEAD = "# Undead\n|d1|Result|\n|-|-|\n|1|a ghoul|\n"


def first(text):
    reading = read_tables(text.encode())
    return reading.tables[0].rows[0].text, reading.warnings


def note(entry, more=""):
    return f"# Road\n|d2|Result|\n|-|-|\n|1|{entry}|\n|2|Fog|\n\n{UNDEAD}{more}"


def pack(**result):
    road = {"name": "Road", "results": [{"range": [1, 1], **result}]}
    return json.dumps([road, {"_id": ID, "name": "Undead", "results": ["a ghoul"]}])


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"type": 1, "collection": "RollTable", "resultId": ID, "text": "Old"}, "[[Undead]]"),
        ({"documentCollection": "RollTable", "documentId": "x", "text": "undead"}, "[[Undead]]"),
        (
            {"type": "pack", "documentCollection": "a.b", "documentId": ID, "text": "U"},
            "[[Undead]]",
        ),
        ({"type": "pack", "documentCollection": "a.b", "documentId": "x", "text": "Axe"}, "Axe"),
        ({"documentUuid": f"RollTable.{ID}", "name": "U", "description": "Run"}, "[[Undead]]: Run"),
        ({"text": f"See @UUID[Compendium.a.b.RollTable.{ID}]{{them}}"}, "See [[Undead]]"),
        ({"text": f"@UUID[RollTable.{ID}] and @RollTable[Undead]"}, "[[Undead]] and [[Undead]]"),
        ({"text": "@UUID[Actor.x]{Undead} [[Ours]]"}, "Undead [[Ours]]"),
        ({"text": "[[/r 2d4 # rats]] [[1d6+1]] [[/gmr 1d8[fire]]]"}, "2d4 1d6+1 1d8"),
        ({"text": "[[/r 1d4]]{wolves}, [[/r 1d6]]{1d6 days}"}, "1d4 wolves, 1d6 days"),
        ({"text": "[[/check dex ste 15]]"}, "DC 15 Dexterity (Stealth) check"),
        ({"text": "[[/save str dex dc=9]]"}, "DC 9 Strength or Dexterity saving throw"),
        ({"text": "[[/heal 2d4]], [[/damage 1d6 fire average]]"}, "2d4 hit points, 1d6 fire"),
    ],
)
def test_foundry(result, text):
    assert first(pack(**result)) == (text, [])


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"collection": "RollTable", "resultId": "x", "text": "Loot"}, "Loot: [[Loot]]"),
        ({"text": "Find @UUID[RollTable.x]{Loot}"}, "Find [[Loot]]"),
        ({"text": "Find {@table Loot|DMG}"}, "Find [[Loot]]"),
    ],
)
def test_a_table_in_another_file_is_linked_by_name_and_asked_for(result, text):
    found, (warning,) = first(pack(**result))
    assert (found, '"Loot", which this file lacks' in warning) == (text, True)


@pytest.mark.parametrize(
    ("entry", "text"),
    [
        ("`dice: [[Note#^the-dead]]`", "[[Undead]]"),
        ("`dice: [[Note^the-dead]]|nodice`", "[[Undead]]"),
        ("`dice: [](My%20Note.md#^the-dead)`", "[[Undead]]"),
        ("`dice-mod: 2d[[Note#Undead]]`", "[[Undead]]; [[Undead]]"),
        ("`dice: 1d4[[Note^the-dead]]`", "1d4 × [[Undead]]"),
        ("`dice:2d6\\|noform\\|avg` (`2d6`) rats", "2d6 rats"),
        ("[[undead]], [[Note#^the-dead|them]]", "[[undead]], [[Undead]]"),
        ("[[Bestiary/Rat.md|rats]] of [[Town#Docks]]", "rats of Docks"),
        ("[[Captain Roy]]", "Captain Roy"),
        ("{@table Crypt; Undead|DMG|the dead}", "[[Undead]]"),
    ],
)
def test_an_obsidian_note(entry, text):
    assert first(note(entry, "^the-dead\n"))[0] == text


def test_linked_tables_that_share_a_name_are_told_apart():
    reading = read_tables(
        note("`dice: [[N^b]]`", "^a\n\n|d1|Result|\n|-|-|\n|1|a wight|\n^b").encode()
    )
    assert [table.name for table in reading.tables] == ["Road", "Undead", "Undead (2)"]
    assert reading.tables[0].rows[0].text == "[[Undead (2)]]"


def test_roll20():
    item = "!import-table-item --Road --<%%91%%>[1t[Undead]]] and [[2d6]] rats --1 --\n"
    assert first(item + "!import-table-item --Undead --a ghoul") == ("[[Undead]] and 2d6 rats", [])


@pytest.mark.parametrize(
    "layout", ["- {}\n- Fog", "1. {}\n2. Fog", "{}\nFog", "d2,Result\n1,{}\n2,Fog", note("{}")]
)
@pytest.mark.parametrize("entry", ["[[Loot]]", "\\2d4 [[My Loot (big)]] or [[Hit/Miss]]"])
def test_our_own_links_survive(layout, entry):
    assert first(layout.format(entry)) == (entry, [])


@pytest.mark.parametrize(
    ("entry", "added"),
    [
        ("Roll twice", ": [[Road]]; [[Road]]"),
        ("Bad luck. Roll three times on this table.", " [[Road]]; [[Road]]; [[Road]]"),
        ("Roll again twice, ignoring 2 or higher", ": [[Road]]; [[Road]]"),
        ("Roll on the undead table", ": [[Undead]]"),
        ("Roll 1d6 on Undead twice", ": [[Undead]]; [[Undead]]"),
        ("Roll on Undead, then roll twice on Road", ": [[Undead]]; [[Road]]; [[Road]]"),
    ],
)
def test_words_that_ask_for_a_roll_are_kept_and_gain_links_aloud(entry, added):
    text, (warning,) = first(note(entry))
    assert (text, "asks for another roll" in warning) == (entry + added, True)


def test_a_link_that_a_sentence_rolls_on_is_drawn_after_it():
    assert first(note("Roll on the {@table Undead} table."))[0] == (
        "Roll on the Undead table. [[Undead]]"
    )


@pytest.mark.parametrize(
    "entry",
    [
        "Roll twice and take the higher",
        "Your foes roll twice as often",
        "Roll twice on the Treasure table",
        "Roll on Undeadly",
        "A troll on Road",
        "Roll twice: [[Road]]; [[Undead]]",
    ],
)
def test_other_words_gain_no_links(entry):
    assert first(note(entry)) == (entry, [])


def test_an_imported_link_is_drawn():
    road, undead = read_tables(pack(text=f"[[/r 1d1]] of @UUID[RollTable.{ID}]").encode()).tables
    drawn = entries.draw(road, {"Undead": undead}.get, Random(0).randrange)
    assert drawn.text == "1 (1d1) of a ghoul"
