import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tensionclock.archive.game_checks import GameChecker
from tensionclock.rules.command import Refused
from tensionclock.rules.overflow.state import OUTCOME_NAMES
from tests.support.evening import Evening, command
from tests.support.strategies import named

ANN = {"player": "ann", "name": "Ann", "stones": 2}
BO = {"player": "bo", "name": "Bo", "stones": 3}


@pytest.fixture
def game(game):
    game.do("start_overflow", players=[ANN, BO])
    return game


def attempt(game, player, using, outcome="success", **fields):
    return game.do("overflow_test", player=player, using=using, outcome=outcome, **fields)


def stones(game):
    overflow = game.players.overflow
    return [player.stones for player in overflow.players], overflow.boat_stones


def test_a_stone_is_spent_either_way_and_the_last_one_breaks(game):
    attempt(game, "ann", "resolve")
    assert (stones(game), game.players.overflow.consequences) == (([1, 3], 1), 0)
    assert "Ann Breaks" in [news.text for news in attempt(game, "ann", "resolve", "dropped").news]
    assert (stones(game), game.players.overflow.consequences) == (([0, 3], 1), 2)
    assert game.refused("overflow_test", player="ann", using="resolve").code == "broken"
    attempt(game, "ann", "stamina")


def test_another_player_can_resist_once(game):
    assert game.refused("resist", player="bo").code == "nothing_to_resist"
    attempt(game, "ann", "stamina", "spilled")
    assert game.refused("resist", player="ann").code == "own_failure"
    game.do("resist", player="bo", outcome="sank")
    overflow = game.players.overflow
    assert (stones(game), overflow.consequences, overflow.last_round) == (([2, 2], 1), 1, True)
    game.refused("resist", player="bo")


def test_an_overflow_cannot_be_resisted(game):
    attempt(game, "ann", "stamina", "overflowed")
    game.refused("resist", player="bo")


def test_a_critical_earns_one_try_for_a_stone(game):
    attempt(game, "bo", "resolve", grams=20)
    game.refused("reclaim_stone", player="ann")
    attempt(game, "ann", "stamina", "critical")
    game.refused("reclaim_stone", player="bo")
    game.do("reclaim_stone", player="ann")
    assert (stones(game), game.players.overflow.boat) == (([3, 2], 0), 0)
    game.refused("reclaim_stone", player="ann")


def test_with_an_empty_glass_every_test_fails(game):
    game.do("empty_glass", player="ann")
    for using in ("resolve", "stamina"):
        assert game.refused("overflow_test", player="ann", using=using).code == "glass_empty"
        attempt(game, "ann", using, "exhausted")
        assert game.players.overflow.consequences == 2


@pytest.mark.parametrize(("using", "outcome"), [("resolve", "critical"), ("stamina", "dropped")])
def test_an_outcome_must_fit_the_test(game, using, outcome):
    game.refused("overflow_test", player="ann", using=using, outcome=outcome)


@pytest.mark.parametrize(
    ("outcomes", "ending"),
    [
        ([], None),
        (["sank"], "sank"),
        (["overflowed"], "overflowed"),
        (["overflowed", "sank"], "both"),
        (["sank_and_overflowed"], "both"),
    ],
)
def test_the_ending_is_fixed_when_the_referee_ends_the_game(game, outcomes, ending):
    for outcome in outcomes:
        attempt(game, "bo", "resolve", outcome)
    assert game.players.overflow.ending is None
    game.do("end_overflow")
    assert game.players.overflow.ending == ending
    game.refused("overflow_test", player="ann", using="stamina")


def test_the_gauges_count_weights_or_estimate_them_and_never_fill_by_themselves(game):
    game.do("set_bowls", bowls={"boat_holds_g": 100, "vessel_holds_g": 200, "pour_g": 20})
    attempt(game, "ann", "resolve", grams=50)
    attempt(game, "ann", "stamina")
    assert (game.players.overflow.boat, game.players.overflow.water) == (0.5, 0.35)
    attempt(game, "bo", "resolve", grams=500)
    assert (game.players.overflow.boat, game.players.overflow.last_round) == (0.95, False)


def test_a_game_that_is_put_away_keeps_its_state(game):
    attempt(game, "ann", "resolve")
    game.do("set_mode", mode="clock")
    assert game.refused("overflow_test", player="ann", using="stamina").code == "wrong_mode"
    game.do("set_mode", mode="overflow")
    assert stones(game) == ([1, 3], 1)


def test_in_the_variant_each_bet_is_settled_by_its_own_boat(game):
    game.do("start_overflow", players=[ANN | {"bet": 1}, BO | {"bet": 2}])
    assert "Ann wins the bet" in [news.text for news in attempt(game, "ann", "resolve").news]
    assert "bet is lost" in attempt(game, "bo", "resolve", "sank").news[-1].text
    assert not game.players.overflow.last_round
    attempt(game, "ann", "resolve", "sank")
    assert game.players.overflow.last_round
    with pytest.raises(msgspec.ValidationError):
        command("start_overflow", players=[ANN | {"bet": 1}, BO])


def test_a_player_cannot_enter_twice(game):
    assert game.refused("start_overflow", players=[ANN, ANN]).code == "exists"


player = st.sampled_from(["ann", "bo"])
outcome = st.sampled_from([*OUTCOME_NAMES, "success", "critical"])
moves = st.one_of(
    named(
        "overflow_test",
        player=player,
        using=st.sampled_from(["resolve", "stamina"]),
        outcome=outcome,
    ),
    named("resist", player=player, outcome=outcome),
    named("reclaim_stone", player=player, outcome=outcome),
)


@pytest.mark.slow
@given(st.lists(moves, min_size=15, max_size=40), st.sampled_from([{}, {"bet": 2}]))
def test_every_stone_is_in_a_hand_in_the_boat_or_dropped(moves, bet):
    game, dropped = Evening(), 0
    game.do("start_overflow", players=[ANN | bet, BO | bet])
    for move in moves:
        try:
            game.do(**move)
        except Refused:
            continue
        dropped += move["outcome"] == "dropped" and move["type"] != "reclaim_stone"
        held, afloat = stones(game)
        assert sum(held) + afloat + dropped == 5
        assert min(*held, afloat) >= 0
    GameChecker().check(game.state)
