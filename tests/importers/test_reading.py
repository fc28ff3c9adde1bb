import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tensionclock.cli.tables import check
from tensionclock.errors import UserError
from tensionclock.importers.reading import MAX_BYTES, read_tables

ROWS = [(1, 4, "Rats"), (5, 5, "Café fire"), (6, 6, "Fog")]
RESULTS = [{"range": [low, high], "weight": 1, "text": text} for low, high, text in ROWS]
FOUNDRY = {"_id": "a", "name": "Omens", "formula": "d6", "results": RESULTS[::-1]}


def rows(table):
    return [(row.low, row.high, row.text) for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "d6,Result\n1-4,Rats\n5,Café fire\n6,Fog",
        "sep=;\r\nOmens;\r\n;\r\nWurf;Ergebnis\r\n1–4;Rats\r\n5;Café fire\r\n6;Fog\r\n",
        "Result,Roll\nRats,1-4\nCafé fire,5\nFog,6",
        "Min,Max,Text\n1,4,Rats\n5,5,Café fire\n6,,Fog",
        "1,4,Rats\n5,5,Café fire\n6,6,Fog",
        "Item\tWeight\nRats\t4\nCafé fire\t1\nFog\t1",
        "Weight,Item\n4,Rats\n1,Café fire\n1,Fog",
        "d6 Omens\n1-4. Rats\n5. Café fire\n6. Fog",
        "# Omens (d6)\n\n- **1-4:** Rats\n- **5:** Café fire\n- **6:** Fog",
        "1-4 Rats\n5 Café fire\n6 Fog",
        "|`dice: d6`|Omen|\n|:-:|-|\n|4 or less|**Rats**|\n|5|[[Fire|Café fire]]|\n|6+|[Fog](x)|",
        "|d6|Omen|d6|Omen|\n|-|-|-|-|\n|1-4|Rats|6|Fog|\n|5|Café fire|||",
        "!import-table --O --hide\n!import-table-item --O --Rats --4 --\n"
        "!import-table-item --O --Café<%%32%%>fire --1 --\n!import-table-item --O --Fog",
        json.dumps([FOUNDRY]),
        f"```json\n// Omens\n{json.dumps(FOUNDRY)}\n```\n",
        json.dumps({**FOUNDRY, "results": RESULTS[:1]}) + "\n" + json.dumps(FOUNDRY),
        "name: O\nresults:\n- {range: [1, 4], description: <p>Rats</p>}\n"
        "- {range: [5, 5], name: Café fire}\n- {range: [6, 6], text: '@UUID[a.b]{Fog}'}",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_one_table_written_many_ways(text, encoding):
    reading = read_tables(text.encode(encoding))
    assert [(it.formula, rows(it)) for it in reading.tables] == [("1d6", ROWS)]
    assert reading.warnings == []


@pytest.mark.parametrize("date", ["4-Jan", "Jan-04", "01. Apr", "1/4/2025", "2025-04-01", "45661"])
def test_a_range_that_became_a_date_is_restored_aloud(date):
    reading = read_tables(f"d6;Result\n{date};Rats\n5;Café fire\n6;Fog".encode())
    assert rows(reading.tables[0]) == ROWS
    assert "Line 2" in reading.warnings[0]


@pytest.mark.parametrize(
    "entries",
    [
        ["3 goblins", "10 gold coins", "1 troll"],
        ["2d6 wolves, hungry", "Rain, then hail", "Fog"],
        ["1 ogre, 2 orcs, 3 wolves", "A dragon", "A bear"],
        ["A coin", "1 Gold piece", "2 Silver rings", "A hat", "A boot"],
        ["Mild", "Moderate", "Severe"],
        ["Chance meeting", "Name, rank and number", "Roll again"],
    ],
)
def test_a_plain_list_keeps_every_word(entries):
    (table,) = read_tables("\n".join(entries).encode()).tables
    assert [row.text for row in table.rows] == entries


def test_a_list_under_tiers_is_a_simple_table():
    (table,) = read_tables(b"Crypt\n\nMild:\n- Dust\n- Bats\n\n## Major\nA ghoul").tables
    assert (table.name, table.kind, table.tiers) == ("Crypt", "simple", "severity")
    assert [row.tier for row in table.rows] == ["common", "common", "rare"]


def test_a_sheet_may_hold_several_tables():
    text = b"Day,\nd2,Result\n1,Sun\n2,Rain\n,\nNight,\nd2,Result\n1,Moon\n2,Fog"
    assert [(it.name, len(it.rows)) for it in read_tables(text).tables] == [
        ("Day", 2),
        ("Night", 2),
    ]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("d4,Result\n1-2,Rats\nthree,Fog\n4,Mud", "Line 3"),
        ("d4,Result\n1-2,\n3-4,", "Row 1 has no text"),
        ("1-2 (low),Rats\n3,Fog\n4,Mud", "Line 1"),
        ("2-6,Rats\n7-12,Fog", "2d6 is used"),
        (json.dumps({**FOUNDRY, "formula": "1d6+@luck"}), "1d6 is used"),
        ("d4,Result\n4-1,Rats", "backwards"),
        ("Rats 1-3\nBats 4-6", "numbers are read as text"),
        ("Pockets (d6): 1-2 lint, 3-4 a key, 5-6 a tooth", "only one row"),
        ("30% Rats\n70% Bats", "numbers are read as text"),
        ("1d4 goblins\nA bear\nOrcs\nBats\nA troll", "Line 1 is taken as its name"),
        ("Rumour\nThe mill is haunted\nThe priest is ill\nWolves were seen", "may be a header"),
        ("Tomb (d2)\nLevel 1\n1) Rats\n2) Dust\nLevel 2\n1) Gas\n2) Gold", '"Level 1", is left'),
    ],
)
def test_a_guess_is_never_silent(text, warning):
    assert warning in read_tables(text.encode()).warnings[0]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "No random table"),
        (b"PK\x03\x04", "CSV"),
        (b"x" * (MAX_BYTES + 1), "5 MB"),
        (b"Rats\n" * 10_001, "10,000 rows"),
        (b'"' + b"\r" * 500_001, "500,000 lines"),
        (b"[" * 100_000, "nested"),
        (b"results:\n" + b"- " * 1000, "nested"),
        (b"a: &a [1]\nresults: [*a, *a]", "aliases"),
        (b'{"results": [', "line 1"),
        (b'd4,Result\n1,Mud\n2,Ice\n3,"Rats\n4,Fog\n', "Line 4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_says_why(data, reason):
    with pytest.raises(UserError, match=reason):
        read_tables(data)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_command_works_in_an_ascii_terminal(tmp_path, flags):
    (file := tmp_path / "omens.json").write_text(json.dumps(FOUNDRY))
    start = "from tensionclock.cli.tables import tables; tables()"
    out = subprocess.check_output(
        [sys.executable, "-c", start, "check", file, *flags],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    if flags:
        assert json.loads(out)["tables"][0]["rows"][1] == {"low": 5, "high": 5, "text": "Café fire"}
    else:
        assert b"1-4   66.7%  Rats" in out


@pytest.mark.parametrize("ranged", [True, False])
def test_json_keeps_headlines_and_cuts_a_long_one(ranged):
    headlines = ["Rats!", "W" * 41, None]
    found = [
        {"text": "Trouble", "headline": it} | ({"low": total, "high": total} if ranged else {})
        for total, it in enumerate(headlines, 1)
    ]
    reading = read_tables(json.dumps({"name": "Omens", "rows": found}).encode())
    assert [row.headline for row in reading.tables[0].rows] == ["Rats!", "W" * 40, ""]
    assert reading.warnings == ["Omens: The headline of row 2 is cut to 40 characters."]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("d1,Headline,Result\n1,Rats!,2d4 rats", ("2d4 rats", "Rats!")),
        ("Result,Headline\n2d4 rats,Rats!\nFog,", ("2d4 rats", "Rats!")),
        ("omen,headline\n2d4 rats,Rats!\nFog,Grey", ("2d4 rats", "Rats!")),
        ("d1,Headline\n1,King dead", ("King dead", "")),
    ],
)
def test_a_headline_column_is_read_if_there_is_other_text(text, row):
    first = read_tables(text.encode(), "a.csv").tables[0].rows[0]
    assert (first.text, first.headline) == row


def test_the_command_shows_what_was_left_out_and_takes_choices(tmp_path):
    (file := tmp_path / "signs.csv").write_text("sight,sound\nA green flame,A bell\nChalk,Wings\n")
    shown = CliRunner().invoke(check, [str(file)]).output
    assert "Left out, line 1 (taken for a header): sight,sound" in shown
    assert "The first row is a header: yes. To change that, add --no-header." in shown
    found = json.loads(CliRunner().invoke(check, [str(file), "--split", "--json"]).output)
    assert [table["name"] for table in found["tables"]] == ["sight", "sound"]
    assert (found["choices"], found["left_out"]) == ({"header": True, "split": True}, [])


@pytest.mark.parametrize("totals", [{}, {"low": 0, "high": 0}])
def test_a_simple_tables_json_keeps_its_tiers(tmp_path, totals):
    tiers = ["common", "uncommon", "rare", "very_rare"]
    found = [{"text": it.title(), "tier": it, **totals} for it in tiers]
    own = {"name": "Crypt", "formula": "2d10", "kind": "simple", "tiers": "severity", "rows": found}
    (file := tmp_path / "crypt.json").write_text(json.dumps(own))
    reading = read_tables(file.read_bytes())
    (table,) = reading.tables
    assert (table.kind, table.tiers, table.formula) == ("simple", "severity", "2d10")
    assert ([row.tier for row in table.rows], reading.warnings) == (tiers, [])
    printed = CliRunner().invoke(check, [str(file), "--json"]).output
    assert read_tables(printed.encode()).tables[0].rows == table.rows
