"""Markdown and HTML as people write them, which is seldom as their standards say."""

import json
import subprocess
import sys

import pytest

from tensionclock.errors import UserError
from tensionclock.importers.reading import read_tables

TABLE = "| d2 | Omen |\n|---|---|\n| 1 | Crows |\n| 2 | Fog |\n"
HTML = [
    ("<p>One</p><p>Two<br/>three</p>", "One\nTwo\nthree"),
    ("<a href='x>y' download>Rats</a><!-- note --><style>p {}</style>", "Rats"),
    ("<table><tr><td>a</td><td nowrap>b</td></tr></table>", "a b"),
    ("&eacute;&#233;&#xe9; &lt;b&gt;", "ééé <b>"),
    ("[Face Danger](Moves/Face Danger)", "Face Danger"),
]
MARKDOWN = [
    ("***Rats***, _bats_ and __cats__", "Rats, bats and cats"),
    ("**Rats **bite, **bats:**fly", "Rats bite, bats:fly"),
    ("``a`b`` `*c* <b>` `dice: 1d2*10`", "a`b *c* <b> 1d2*10"),
    (r"\*a\* \[b\](c) d\|e", "*a* [b](c) d|e"),
    ("[[Fire|Café fire]]", "Café fire"),
]
PLAIN = [
    "1d6*10 gp or (1d4+1)*5 sp",
    "<name> wears a <style> hat",
    "a<b and c>d, x<y",
    "salt&notes",
    "snake_case_name, Sword**",
    "# of goblins",
]


def texts(text):
    return [row.text for row in read_tables(text.encode()).tables[-1].rows]


@pytest.mark.parametrize(("written", "read"), [*HTML, *MARKDOWN, *zip(PLAIN, PLAIN, strict=True)])
def test_markdown_becomes_its_words(written, read):
    assert texts(TABLE.replace("Crows", written)) == [read, "Fog"]
    assert texts(f"# Omens\n\n- {written}\n- Fog\n") == [read, "Fog"]


@pytest.mark.parametrize(("written", "read"), [*HTML, *zip(PLAIN, PLAIN, strict=True)])
def test_html_becomes_its_words(written, read):
    assert texts(json.dumps({"results": [written, "Fog"]})) == [read, "Fog"]


@pytest.mark.parametrize(
    "table",
    [
        TABLE.replace("|---|---|", "|---|"),
        TABLE + "^omens\n",
        TABLE + "---\n",
        "|1|Crows|\n|-|-|\n|2|Fog|\n---\n",
        TABLE + "Roll once a day.\n",
        "d2 | Omen\n- | -\n1 | Crows\n2 | Fog\n",
        "".join(f"> {line}\n" for line in TABLE.splitlines()),
        "".join(f"    {line}\n" for line in TABLE.splitlines()),
        f"```\n{TABLE}```\n",
    ],
)
@pytest.mark.parametrize("heading", ["## Road ##", "Road\n====", "Road\n----"])
def test_a_careless_table_is_read_under_its_heading(heading, table):
    (found,) = read_tables(f"{heading}\n{table}".encode()).tables
    assert (found.name, [row.text for row in found.rows]) == ("Road", ["Crows", "Fog"])


def test_a_cell_without_a_heading_is_kept():
    assert texts(TABLE.replace("Crows", "Crows | black")) == ["Crows — black", "Fog"]


@pytest.mark.parametrize("text", ["Crows\nFog\n---\n", "# Road\n-\tCrows\n• Fog\n***\n"])
def test_a_rule_under_a_list_takes_no_row(text):
    assert texts(text) == ["Crows", "Fog"]


@pytest.mark.parametrize(
    "text",
    [
        "- " * 30 + "a\n# Road\n- Fog\n",
        TABLE + ("| 3 | " + "*a " * 10_000 + "|\n") * 30,
        json.dumps({"results": ["<b>" * 10_000] * 30}),
    ],
    ids=["nesting", "stars", "tags"],
)
def test_more_markup_than_the_parsers_can_take_is_refused(text):
    with pytest.raises(UserError, match="too much markup"):
        read_tables(text.encode())


def test_what_the_running_box_imports_loads_no_parser():
    modules = "tensionclock.web.routes.library, tensionclock.importers.export"
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"markdown_it", "html.parser", "charset_normalizer", "python_calamine"} & set(loaded)
