from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tensionclock.archive.game_checks import GameChecker, InvalidGame
from tensionclock.rules.party.bars import fortune
from tests.support.evening import Evening


@pytest.fixture
def game(game):
    game.do("gain_tension", amount=2, reason="Routed at the ford")
    game.do("add_bar", bar="plot", name="Bribe the guard", size=4, side="party")
    game.do("add_bar", bar="doom", name="The ritual", size=2, side="antagonist", size_hidden=True)
    return game


def standing(game):
    party = game.players.party
    return party.tension, [bar.marked for bar in party.bars]


def test_a_table_that_uses_neither_economy_sees_neither():
    game = Evening()
    assert (game.players.party.on, game.players.ready_pools.on) == (False, False)
    game.do("add_character", character="ann", name="Ann")
    game.do("gain_tension")
    assert (game.players.party.on, game.players.ready_pools.on) == (True, False)


@pytest.mark.parametrize("dice", range(5))
def test_fortune_rolls_have_their_exact_odds(dice):
    def chance(most, count=dice):
        return Fraction(most, 6) ** count

    if dice:
        one_six = dice * Fraction(1, 6) * chance(5, dice - 1)
        expected = [chance(3), chance(5) - chance(3), one_six, 1 - chance(5) - one_six]
    else:
        expected = [Fraction(27, 36), Fraction(8, 36), Fraction(1, 36), 0]
    throws = list(product(range(1, 7), repeat=dice or 2))
    boxes = Counter(fortune(faces, dice) for faces in throws)
    assert [Fraction(boxes[count], len(throws)) for count in range(4)] == expected


def test_a_plot_is_pushed_to_its_end_and_then_takes_no_payment(game):
    game.do("gain_tension")
    game.next_faces(6, 6, 6, 6)
    assert game.rolled("push_plot", bar="plot", dice=0) == [2]
    assert standing(game) == (2, [2, 0])
    assert game.do("push_plot", bar="plot", dice=2).news[-1].kind == "bar_full"
    assert standing(game) == (1, [4, 0])
    assert game.refused("push_plot", bar="plot").code == "bar_full"
    assert game.refused("push_plot", bar="doom").code == "not_a_plot"


def test_an_interlude_costs_a_point_recharges_and_lets_the_antagonists_advance(game):
    game.do("add_artefact", artefact="wand", name="Wand", most=2, charges=1)
    assert game.refused("take_interlude", safe=False).code == "not_safe"
    game.refused("take_interlude", safe=True, advance=["no such bar"])
    game.do("take_interlude", safe=True, advance=["doom"], earn_back=True)
    game.do("take_interlude", safe=True)
    game.do("take_interlude", safe=True, advance=["doom", "doom"])
    assert (standing(game), game.players.party.artefacts[0].charges) == ((0, [0, 2]), 2)
    assert game.refused("take_interlude", safe=True).code == "not_enough_tension"


def test_an_interlude_advances_the_partys_bars_too_but_that_is_no_setback(game):
    refusal = game.refused("take_interlude", safe=True, advance=["plot"], earn_back=True)
    assert refusal.code == "no_setback"
    game.do("take_interlude", safe=True, advance=["plot"])
    assert standing(game) == (1, [1, 0])
    game.do("take_interlude", safe=True, advance=["plot", "doom"], earn_back=True)
    assert standing(game) == (1, [2, 1])


@pytest.mark.parametrize("coin", [True, False])
def test_everyone_picks_one_activity_and_coin_may_buy_more(game, coin):
    game.do("add_character", character="ann", name="Ann")
    game.do("take_interlude", safe=True, activities=["Rest", "Pray"], coin=coin)
    assert game.refused("pick_activity", character="ann", activity="Train").code == "not_on_offer"
    game.do("pick_activity", character="ann", activity="Pray")
    game.do("pick_activity", character="ann", activity="Rest")
    (game.do if coin else game.refused)(
        "pick_activity", character="ann", activity="Pray", coin=True
    )
    picks = game.players.party.interlude.picks["ann"]
    assert (picks.activity, picks.for_coin) == ("Rest", ["Pray"] * coin)
    game.do("start_conflict")
    assert game.players.party.interlude is None


def test_a_lucky_break_is_paid_for_only_when_it_is_accepted(game):
    game.do("ask_break", text="A way out?")
    game.do("offer_break", offer="dear", text="A dragon", price=3, answers="")
    game.do("offer_break", offer="fair", text="A loose bar", price=2, bonus_dice=1)
    assert game.refused("answer_break", offer="dear", accept=True).code == "not_enough_tension"
    game.do("answer_break", offer="dear", accept=False)
    game.do("answer_break", offer="fair", accept=True)
    party = game.players.party
    assert (party.tension, party.bonus_dice, party.offers, party.asks) == (0, 1, (), {})
    game.refused("answer_break", offer="fair", accept=True)


@pytest.mark.parametrize("side", ["party", "gm"])
def test_a_file_in_which_a_hidden_character_has_asked_for_luck_is_unsound(game, side):
    game.do("add_character", character="ann", name="Ann")
    game.do("ask_break", character="ann")
    ann = game.state.ready.characters["ann"]
    ann.side, ann.shown = side, False
    with pytest.raises(InvalidGame):
        GameChecker().check(game.state)


def test_resizing_a_hidden_bar_is_private(game):
    before = game.players
    assert game.do("edit_bar", bar="doom", size=9).news == ()
    assert (game.players, before.party.bars[1].size) == (before, None)
