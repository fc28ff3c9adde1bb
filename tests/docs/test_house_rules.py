"""No house rule of ours may pass as an author's."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"

OURS = {
    "gm-guide.md": [
        "The hour or the day ends early",
        "An empty pool cannot be cleared",
        "Changing mode never rolls",
        "| Time Pool | Open",
        "| Tension Pool | Open",
        "Corrects the count",
        "Undoes",
        "carry over into the next pool",
        "Pauses or resumes",
        "Dismisses the oldest",
        "counts as a clear",
        "for a larger scale",
        "A change of scale takes no game time",
        "no more than one die's time left",
        "The Clock borrows",
        "Evening, Night and Small Hours",
        "Each keeps its dice",
        "Fills the Daily clock",
        "with a roll each",
        "hold for the clock that you are on",
        "A timer counts dice",
        "for every four hours cleared on Delve",
    ],
    "console.md": ["**Clear**"],
    "tables.md": ["gives each row a total", "ready to read out"],
    "points.md": [
        "consent is given to one spender",
        "no cap on a spend",
        "Hidden from players",
        "The usual reasons",
        "up to its maximum",
    ],
    "overflow.md": [
        "A stone is spent whether",
        "takes no more Resolve Tests",
        "touches bottom has sunk",
        "once per failure",
        "starts a last round",
    ],
}


@pytest.mark.parametrize("page", OURS)
def test_each_house_rule_is_marked_where_the_manual_states_it(page):
    # A passage is a paragraph, a table's row, or a list's item with the line that opens the list.
    passages, opening = [], ""
    for block in (DOCS / page).read_text("utf-8").split("\n\n"):
        passages += [
            " ".join(f"{opening if block.startswith('- ') else ''} {it}".split())
            for it in re.split(r"\n(?=[-|])", block)
        ]
        opening = block if block.endswith(":") else ""
    marked = [it for it in passages if re.search(r"\*\(?ours\b", it)]
    assert [rule for rule in OURS[page] if not any(rule in it for it in marked)] == []
