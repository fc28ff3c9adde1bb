import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tensionclock.archive import library_file
from tensionclock.errors import UserError
from tensionclock.rules.tables import RandomTable, Row
from tensionclock.storage.library import built_in

BOG = RandomTable("Marais d'été", "1d4", (Row("Boue à mi-jambe", 1, 4),))
FILE = library_file.write({"bog": BOG})


@given(st.text(st.characters(codec="utf-8") | st.sampled_from("\ufeff\r\n\x00\x1a\x1b[m")))
@pytest.mark.slow
def test_any_text_that_a_table_may_hold_comes_back_the_same(text):
    try:
        row = msgspec.convert({"text": text, "low": 1, "high": 4}, Row)
    except msgspec.ValidationError:
        row = BOG.rows[0]
    tables = {"bog": RandomTable("Bog", "1d4", (row,))}
    assert library_file.read(library_file.write(tables)) == tables


def test_headlines_come_back_and_a_backup_from_before_them_is_read():
    tables = {"crypt": built_in()["dungeon"]}
    assert all(row.headline for row in tables["crypt"].rows)
    assert library_file.read(library_file.write(tables)) == tables
    older = FILE.replace(b',"headline":""', b"")
    assert b"headline" not in older
    assert library_file.read(older) == {"bog": BOG}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_backup_is_read_after_an_editor_has_saved_it(encoding):
    text = json.dumps(json.loads(FILE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert library_file.read(text.encode(encoding)) == {"bog": BOG}


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (b"", "not a whole backup"),
        (FILE[:-9], "not a whole backup"),
        (b"d4,Result\n1-4,Mud\n", "not a whole backup"),
        (b"[" * 100_000, "not a whole backup"),
        (FILE.replace(b'"format":1', b'"format":2'), "Upgrade this box"),
        (FILE.replace(b"1d4", b"lots"), 'The table "bog"'),
        (FILE.replace(b'"bog"', b'""'), "cannot be used"),
    ],
    ids=["empty", "cut short", "CSV", "deep", "newer", "bad dice", "no key"],
)
def test_any_other_file_is_refused_with_a_remedy(body, said):
    with pytest.raises(UserError, match=said):
        library_file.read(body)


def test_a_table_never_takes_a_built_in_tables_key():
    assert library_file.keys_for({"town": BOG}, built_in()) == {"town": "town-2"}
