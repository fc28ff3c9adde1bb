import msgspec
import pytest

from tensionclock.rules.complications import MAX_PENDING
from tensionclock.rules.dice import odds
from tests.support.evening import command


@pytest.fixture(params=["pool", "time", "clock"])
def game(game, request):
    game.do("set_mode", mode=request.param)
    return game


def test_an_empty_pool_rolls_one_die_and_stays_empty(game):
    assert game.rolled("roll") == [1]
    assert game.players.dice == 0


def test_a_plain_roll_keeps_the_dice(game):
    game.do("add", count=3)
    game.next_faces(1, 2, 3)
    assert game.rolled("roll") == [3]
    assert game.players.dice == 3


def test_three_ones_are_one_complication(game):
    game.do("add", count=3)
    game.next_faces(1, 1, 1)
    game.do("roll")
    assert [waiting.roll.faces for waiting in game.state.pending] == [(1, 1, 1)]


def test_four_plus_nine_is_two_rolls_and_one_die_left(game):
    game.do("add", count=4)
    assert game.rolled("add", count=9) == [6, 6]
    assert game.players.dice == 1


def test_add_and_roll_adds_first(game):
    assert game.rolled("add_and_roll", count=2) == [2]
    assert game.rolled("add_and_roll", count=5) == [6, 1]


def test_add_and_roll_at_five_rolls_once(game):
    game.do("add", count=5)
    assert game.rolled("add_and_roll") == [6]
    assert game.players.dice == 0


def test_roll_twice_doubles_only_the_roll_that_serves_for_both(game):
    game.do("configure", roll_twice=True)
    assert game.rolled("add", count=6) == [6]
    game.dice.face = 1
    assert game.rolled("add_and_roll", count=12) == [6, 6, 6]
    assert [waiting.overdue for waiting in game.state.pending] == [True, False, False]


@pytest.mark.parametrize("count", range(1, 6))
def test_a_clear_always_rolls(game, count):
    game.do("set_dice", count=count)
    assert game.rolled("clear") == [count]
    assert game.players.dice == 0


def test_an_empty_pool_cannot_be_cleared(game):
    assert game.refused("clear").code == "empty_pool"


@pytest.mark.parametrize("count", [0, -1, 1.5, True, 10**9, 61, "2", None])
@pytest.mark.parametrize("type", ["add", "add_and_roll"])
def test_counts_that_make_no_sense_are_refused(type, count):
    with pytest.raises(msgspec.ValidationError):
        command(type, count=count)


def test_a_pause_puts_the_dice_aside(game):
    game.do("add")
    game.do("pause")
    for type in ("add", "roll", "add_and_roll", "clear", "pause"):
        assert game.refused(type).code == "paused"
    assert game.refused("pass_time", minutes=10).code == "paused"
    game.do("resume")
    assert game.rolled("roll") == [1]
    assert game.refused("resume").code == "not_paused"


def test_only_the_clock_rolls_in_secret_and_the_secret_outlasts_it(game):
    secret = game.state.mode == "clock"
    game.next_faces(1)
    game.do("roll")
    game.do("set_mode", mode="pool")
    last = game.players.last_roll
    assert (last.faces, last.complication) == ((None, None) if secret else ((1,), True))


def test_overflow_has_no_dice_and_the_mode_put_away_keeps_its_own(game):
    mode = game.state.mode
    game.do("add", count=2)
    assert game.rolled("set_mode", mode="overflow") == []
    assert (game.players.dice, game.players.scale) == (0, None)
    assert game.refused("add").code == game.refused("roll").code == "wrong_mode"
    game.do("set_mode", mode=mode)
    assert game.players.dice == 2


def test_the_oldest_complication_goes_first_unless_one_is_named(game):
    game.dice.face = 1
    game.do("add", count=18)
    assert game.do("dismiss", id=2).news == ()
    assert [news.kind for news in game.do("reveal").news] == ["reveal"]
    assert [waiting.id for waiting in game.state.pending] == [3]
    assert game.refused("reveal", id=2).private


def test_a_full_pending_list_lets_the_oldest_lapse_and_tells_only_the_gm(game):
    game.dice.face = 1
    for _ in range(MAX_PENDING // 10):
        game.do("add", count=60)
    outcome = game.do("roll")
    assert [len(game.state.pending), game.state.pending[0].id] == [MAX_PENDING, 2]
    assert "lapsed" in outcome.events[-1].text
    assert [news.kind for news in outcome.news] == ["roll"]


def test_the_odds():
    assert [odds(count) for count in range(7)] == [16.7, 16.7, 30.6, 42.1, 51.8, 59.8, 66.5]
