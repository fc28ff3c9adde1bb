"""No line is lost in silence, whatever it stands among."""

import json
import re
from itertools import count
from random import Random

import pytest

from tensionclock.errors import UserError
from tensionclock.importers.choices import CHOICES
from tensionclock.importers.pages import MAX_LISTED
from tensionclock.importers.reading import read_tables

# Each @ becomes a word that is nowhere else in the file, and each # the row's number.
SHAPES = [
    ("d6 @", "# @ @"), ("@", "#. @ and\n@ @."), ("d4 @\n### @", "#-# @"), ("**@**", "#:@"),
    ("", "#\n@"), ("", "#. @ #. @"), ("@:", "- @"), ("", "- @ of\n  @\n  - @"), ("", "@ @"),
    ("Common:\n- @\nRare: @", "- @"), ("d6,Result", "#,@"), ("@,\nRoll,Result", '#,"@\n@"'),
    ("@,@", "@ @,@"), ("@", "@,#"), ("Weight;Item", "#;@"), ("Tier\tText", "Rare\t@"),
    ("1,2,3", "@,@,@"), ("Beast,@,@", "@,#,—"), ("d6\tResult\td6\tResult", "#\t@\t#\t@"),
    ("## @\n|d6|Result|\n|-|-|", "|#|@|"), ("|Level|Result|\n|-|-|", "|#|@|@|"),
    ("|Result|\n|-|", "|@|\n^id"), ("@", "  @^#"), ("@ = @\n@", "\t{@|@} @"),
    ("!import-table --@ --show", "!import-table-item --T --@ --# --"),
]  # fmt: skip
NOISE = [
    "",
    "",
    "@ @, @ @.",
    "## @",
    "> @",
    "// @",
    "57",
    "@",
    "- @",
    "@\t@",
    "|@|",
    "three,@",
    "0,@",
]


def jumble(rng):
    lines = []
    for head, row in rng.choices(SHAPES, k=rng.choice((1, 1, 2, 3))):
        rows = (re.sub(r"#(?!#)", str(number), row) for number in range(1, rng.randint(2, 7)))
        lines += [head, *rows, *[""] * rng.randrange(2)]
    for _ in range(rng.randrange(5)):
        lines.insert(rng.randrange(len(lines) + 1), rng.choice(NOISE))
    words = (f"{rng.choice('Ww')}{number}q" for number in count())
    return re.sub("@", lambda _: next(words), "\n".join(lines))


def words_in(text):
    return set(re.findall(r"w\d+q", text.lower()))


@pytest.mark.parametrize("seed", range(4))
def test_every_line_is_in_a_row_a_name_or_the_list_of_what_was_left_out(seed):
    rng, read = Random(seed), 0
    for _ in range(400):
        text = jumble(rng)
        settled = {choice: rng.random() < 0.5 for choice in CHOICES if rng.random() < 0.2}
        try:
            reading = read_tables(text.encode(), rng.choice(("", "a.csv")), settled)
        except UserError:
            continue
        read += 1
        lines = text.split("\n")
        kept = words_in(str([(it.name, it.rows) for it in reading.tables]))
        for it in reading.left_out:
            assert it.why, text
            assert words_in(it.text) >= words_in(lines[it.line - 1]), text
            kept |= words_in(it.text)
        # A header's words only label its columns, so the dice that it names will do.
        lost = [line for line in lines if words_in(line) - kept and not re.match(r"d\d", line)]
        assert not lost, text
    assert read > 350


def test_what_could_have_been_a_row_is_also_warned_of():
    text = "# Book\nAn old road.\n## Road\n|d2|Result|\n|-|-|\n|1|Rats|\n|two|Bats|\n|2|Fog|\n"
    reading = read_tables(text.encode())
    assert [(it.line, it.text) for it in reading.left_out] == [
        (1, "# Book"),
        (2, "An old road."),
        (7, "|two|Bats|"),
    ]
    assert reading.warnings == ['Line 7, "|two|Bats|", is left out: no roll such as 3 or 4-6.']


def test_in_a_document_a_row_is_found_by_its_table():
    results = [{"range": [1, 1], "text": "Rats"}, {"text": "Bats"}]
    table = {"name": "Road", "description": "<p>By night</p>", "results": results}
    reading = read_tables(json.dumps(table).encode())
    found = [(it.part, it.line, it.text) for it in reading.left_out]
    assert found == [("Road", 0, "By night"), ("Road", 2, "Bats")]
    assert reading.warnings == ['Road: Row 2, "Bats", is left out: no range such as [1, 4].']


def test_a_list_too_long_to_show_is_counted():
    reading = read_tables(b"|d1|Result|\n|-|-|\n|1|Rats|\n\n" + b"Prose.\n" * (MAX_LISTED + 1))
    assert len(reading.left_out) == MAX_LISTED
    assert "10,001 lines are left out" in reading.warnings[0]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Beast,Fen,Sea,Moor\nEel,1-4,-,-\nHag,5-6,-,1-6", "Sea"),
        ("Beast,Fen,Moor,Sea\nEel,1-4,1,\nHag,5-6,2-6,", "Sea"),
        ("|d2|Fen|Sea|Moor|\n|-|-|-|-|\n|1|Eel|—|Elk|\n|2|Hag|—|Hag|", "Sea"),
        ("d2,Loot,Weight\n1,Rope,10\n2,Tin,1", "Weight"),
    ],
)
@pytest.mark.parametrize("split", [False, True])
def test_a_column_that_gives_nothing_is_named(text, column, split):
    (line,) = read_tables(text.encode(), "", {"split": split}).left_out
    assert (line.line, line.why) == (1, f'nothing is taken from the column "{column}"')
