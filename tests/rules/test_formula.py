from collections import Counter
from itertools import product

import pytest

from tensionclock.errors import UserError
from tensionclock.rules.formula import parse


@pytest.mark.parametrize(
    ("written", "spelled", "low", "high"),
    [
        ("d100", "1d100", 1, 100),
        ("D%", "1d100", 1, 100),
        ("d12 + d8", "1d8+1d12", 2, 20),
        ("d10+d10", "2d10", 2, 20),
        ("2W6 − 1", "2d6-1", 1, 11),
        ("d6-d6", "1d6-1d6", -5, 5),
        ("d66", "d66", 11, 66),
        ("1d66", "1d66", 1, 66),
        ("4df", "4dF", -4, 4),
        ("4d6dl1", "4d6kh3", 3, 18),
        ("2d20kl", "2d20kl1", 1, 20),
        ("(1d6 + 2) × 10", "1d6*10+20", 30, 80),
    ],
)
def test_a_formula_has_one_spelling(written, spelled, low, high):
    dice = parse(written)
    assert (str(dice), dice.low, dice.high) == (spelled, low, high)
    assert parse(spelled) == dice


@pytest.mark.parametrize(
    ("written", "sides"),
    [("d8+d12", (8, 12)), ("4d6kh3", (6,) * 4), ("d66", (36,)), ("2dF*3-2d4kl1+1", (3, 3, 4, 4))],
)
def test_the_odds_are_those_of_every_possible_throw(written, sides):
    dice = parse(written)

    def thrown(faces):
        return dice.roll(lambda _: faces.pop(0))

    assert dice.distribution() == Counter(thrown(list(it)) for it in product(*map(range, sides)))


def test_keeping_the_highest_favours_high_totals():
    assert parse("2d20kh1").distribution()[20] == 39
    assert parse("2d20kl1").distribution()[20] == 1


@pytest.mark.parametrize(
    "written",
    ["", "7", "d", "d0", "0d6", "d6+", "(d6", "d6 2", "d6!", "d6*d6", "2d6kh3", "101d6", "9d9999",
     "50d50kh3", "d6*999999", "d²", "(" * 200],
)  # fmt: skip
def test_what_cannot_be_rolled_is_a_mistake(written):
    with pytest.raises(UserError):
        parse(written)
