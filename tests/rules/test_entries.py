import pytest
from hypothesis import given
from hypothesis import strategies as st

from tensionclock.rules import entries
from tensionclock.rules.table_links import keeping_their_links, link_name
from tensionclock.rules.tables import RandomTable, Row
from tensionclock.rules.words import MAX_HEADLINE, MAX_TEXT


def table(name, text):
    return RandomTable(name, "1d1", (Row(text, 1, 1),))


def drawn(text, **others):
    """Every die shows its highest face."""
    tables = {link_name(name): table(name, it) for name, it in {"Top": text, **others}.items()}
    return entries.draw(tables["top"], lambda name: tables.get(link_name(name)), lambda n: n - 1)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("2d4 goblins", "8 (2d4) goblins"),
        ("A d6 of rats, 1D3 bats.", "A 6 (d6) of rats, 3 (1D3) bats."),
        ("1d4+1 wolves or 1d4 + 1d6 dogs", "5 (1d4+1) wolves or 10 (1d4 + 1d6) dogs"),
        ("1d6×10 gp, 2d6 x 1,000 cp", "60 (1d6×10) gp, 12000 (2d6 x 1,000) cp"),
        ("1d6-1 days; 1d4 - 2 of them sleep", "5 (1d6-1) days; 4 (1d4) - 2 of them sleep"),
        ("Takes 7 (2d6) damage", "Takes 12 (2d6) damage"),
        ("Takes 2 (1d6 - 1) damage", "Takes 5 (1d6 - 1) damage"),
        ("Orc, AC 6 (2d4)", "Orc, AC 6, 8 (2d4)"),
        ("CR 1/5 (2d4), HD 4+3 (1d6)", "CR 1/5 8 (2d4), HD 4+3 6 (1d6)"),
        ("D6 goblins. D4 wolves", "6 (D6) goblins. 4 (D4) wolves"),
        ("2d6gp, 1d6x10sp, 3d6×100gp", "12 (2d6)gp, 60 (1d6x10)sp, 1800 (3d6×100)gp"),
        ("1d100% or 4d6dl1 or 1d4–1", "100 (1d100)% or 18 (4d6dl1) or 3 (1d4–1)"),
        ("(1d4+1)×10 ft, 1d6 X 10 ft", "50 ((1d4+1)×10) ft, 60 (1d6 X 10) ft"),
        ("1d2 x 1.5 miles; 1d4 +1 arrows", "2 (1d2) x 1.5 miles; 4 (1d4) +1 arrows"),
        ("Stirges (1d3)", "Stirges 3 (1d3)"),
        ("Bandits (2d4, with a captain)", "Bandits (8 (2d4), with a captain)"),
        ("d% coins, 4d6kh3 Strength", "100 (d%) coins, 18 (4d6kh3) Strength"),
        ("A 1d4-hour wait, 1d4-headed", "A 4 (1d4)-hour wait, 4 (1d4)-headed"),
        ("ゴブリン2d4体", "ゴブリン8 (2d4)体"),
        ("[[1d6]] rats", "6 (1d6) rats"),
        ("It bites for \\1d6+1 a round", "It bites for 1d6+1 a round"),
    ],
)
def test_dice_in_an_entry_are_rolled(text, result):
    assert drawn(text).text == result


@pytest.mark.parametrize(
    "text", ["Room D4", "R2d2", "Odd6", "3d printing", "Two d20s", "0d6", "1d0", "999d999", "[a]"]
)
def test_what_is_not_dice_stays_as_it_is(text):
    assert drawn(text).text == text


def test_a_link_is_a_draw_and_a_missing_one_stays_as_its_name():
    result = drawn("[[ wandering  FOES ]] near [[Loot]]", **{"Wandering foes": "1d3 [[Kin]]s"})
    assert result.text == "3 (1d3) Kins near Loot"
    assert result.headline == "3 (1d3) Kins near Loot"


def test_an_entry_that_is_only_a_link_takes_the_headline_of_its_draw():
    rats = RandomTable("Rats", "1d1", (Row("They pour out of the drain", 1, 1, headline="Rats"),))
    for text, headline in (("[[Rats]].", "Rats"), ("Oh, [[Rats]]", "Oh, They pour out of the…")):
        assert entries.draw(table("Top", text), lambda _: rats, lambda _: 0).headline == headline


def test_a_result_is_not_rolled_again_by_the_entry_that_asked_for_it():
    assert drawn("[[A]]", A="[[B]]", B="2d4, \\1d6").text == "8 (2d4), 1d6"


def test_roll_twice_is_two_draws():
    rows = (Row("Crows", 1, 1), Row("Fog", 2, 2), Row("[[Omens]]; [[Omens]]", 3, 3))
    omens = RandomTable("Omens", "1d3", rows)
    faces = iter([2, 0, 0, 0, 1, 0])
    assert entries.draw(omens, lambda _: omens, lambda _: next(faces)).text == "Crows; Fog"


def test_loops_end_at_the_limits():
    assert drawn("a[[Top]]").text == "a" * (entries.MAX_DEPTH + 1) + "Top"
    assert drawn("[[X]]" * 100, X="x").text.count("x") == entries.MAX_DRAWS
    assert drawn("1d4 " * 100).text.count("(") == entries.MAX_ROLLS
    long = drawn("[[Top]]" * 500).text
    assert (len(long), long[-1]) == (MAX_TEXT, "…")


PIECES = ["[[", "]]", "Top", "A", "d", "6", "2", "(", ")", "\\", " ", "+", "x", ",000", "\n", "é"]
texts = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@given(texts, texts)
def test_any_entry_gives_a_result_within_the_limits(text, other):
    result = drawn(text, A=other)
    assert len(result.text) <= MAX_TEXT
    assert len(result.headline) <= MAX_HEADLINE


def texts_by_name(tables):
    return {it.name: it.rows[0].text for it in tables.values()}


def test_tables_that_arrive_together_keep_their_links_and_take_over_none():
    here = {"a": table("Crypt", "[[Undead]]"), "b": table("Undead", "Ghoul")}
    coming = {
        "top": table("Barrow", "[[crypt]]"),
        "a": table("Crypt", "[[Undead]]"),
        "b": table("Undead", "Wight"),
    }
    settled = keeping_their_links(coming, here)
    assert texts_by_name(settled) == {
        "Barrow": "[[Crypt (2)]]",
        "Crypt (2)": "[[Undead (2)]]",
        "Undead (2)": "Wight",
    }
    assert keeping_their_links(here, here) == here
    after = here | {f"new {key}": it for key, it in settled.items()}
    assert keeping_their_links(coming, after) == settled
