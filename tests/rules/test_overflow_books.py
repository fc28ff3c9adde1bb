"""Bets are settled once, and every stone and gram is accounted for."""

import random

import msgspec
import pytest

from tensionclock.rules.command import Refused
from tensionclock.rules.game import Game
from tensionclock.rules.overflow.state import OUTCOMES
from tests.rules.test_overflow import ANN, BO, attempt, stones


@pytest.fixture
def betting(game):
    game.do("start_overflow", players=[ANN | {"bet": 1}, BO | {"bet": 2}])
    return game


def bets(game):
    return [player.bet_result for player in game.players.overflow.players]


def told(played):
    return [news.text for news in played.news if news.kind == "bet"]


def test_a_won_bet_stays_won_when_its_stone_is_fished_out(betting):
    assert told(attempt(betting, "ann", "resolve")) == ["Ann wins the bet"]
    attempt(betting, "ann", "stamina", "critical")
    betting.do("reclaim_stone", player="ann")
    assert bets(betting) == ["won", None]
    assert told(attempt(betting, "ann", "resolve")) == []
    attempt(betting, "ann", "stamina", "critical")
    betting.do("reclaim_stone", player="ann")
    assert told(attempt(betting, "ann", "resolve", "sank")) == ["Ann's Boat sinks"]
    assert bets(betting) == ["won", None]


def test_a_bet_still_open_at_the_end_is_lost(betting):
    attempt(betting, "ann", "resolve")
    assert told(betting.do("end_overflow")) == ["Bo loses the bet"]
    assert bets(betting) == ["won", "lost"]


def test_a_game_without_bets_settles_none(game):
    game.do("start_overflow", players=[ANN, BO])
    attempt(game, "ann", "resolve", "sank")
    assert (told(game.do("end_overflow")), bets(game)) == ([], [None, None])


def test_nobody_bets_more_stones_than_they_hold(game):
    refusal = game.refused("start_overflow", players=[ANN | {"bet": 3}])
    assert refusal.message == "Ann has 2 stones, and cannot bet on 3. Lower the bet."
    game.do("start_overflow", players=[ANN | {"bet": 2}])


@pytest.mark.parametrize(("ended", "open_bet"), [(False, None), (True, "lost")])
def test_a_save_that_holds_no_results_has_them_worked_out(game, ended, open_bet):
    players = {
        key: {"name": key, "stones": 1, "bet": 2, "afloat": afloat, "sunk": sunk}
        for key, afloat, sunk in (("a", 2, True), ("b", 1, True), ("c", 1, False))
    }
    saved = {"players": players, "bowls": {}, "variant": True, "ended": ended}
    game.state = msgspec.convert({"overflow": saved}, Game)
    assert bets(game) == ["won", "lost", open_bet]


def test_an_empty_glass_fails_the_test_but_the_stone_is_in_the_boat(game):
    game.do("start_overflow", players=[ANN, BO])
    game.do("empty_glass", player="ann")
    attempt(game, "ann", "resolve", "exhausted", grams=60)
    assert (stones(game), game.players.overflow.boat) == (([1, 3], 1), 0.4)
    attempt(game, "ann", "resolve", "exhausted")
    assert game.players.overflow.players[0].broken


def test_the_last_of_a_glass_counts_only_if_it_was_weighed(game):
    game.do("start_overflow", players=[ANN, BO])
    attempt(game, "ann", "stamina", "exhausted")
    assert game.players.overflow.water == 0
    attempt(game, "bo", "stamina", "exhausted", grams=7)
    assert game.players.overflow.water == 0.01


class Ledger:
    """The bowls, counted move by move from nothing but the commands that were accepted."""

    def __init__(self, played):
        self.dropped, self.aboard, self.boat_g, self.water_g = 0, 0, 0.0, 0.0
        usual, moves = {"stone_g": 8, "pour_g": 30}, []
        for it in played:
            if it["type"] == "set_bowls":
                usual = it["bowls"]
            elif it["type"] == "weigh_move":
                moves[-1]["grams"] = it["grams"]
            else:
                moves.append(it | usual)
        for it in moves:
            self._count(it, it["outcome"], it["grams"])

    def _count(self, move, outcome, grams):
        if move["type"] == "reclaim_stone":
            if outcome == "success":
                taken = grams if grams and self.aboard > 1 else self.boat_g / self.aboard
                self.boat_g, self.aboard = max(self.boat_g - taken, 0), self.aboard - 1
        elif move.get("using") == "stamina":
            self.water_g += grams or (0 if outcome == "exhausted" else move["pour_g"])
        elif outcome == "dropped":
            self.dropped += 1
        else:
            self.boat_g, self.aboard = self.boat_g + (grams or move["stone_g"]), self.aboard + 1


def random_command(rng):
    grams = round(rng.uniform(2, 60), 1)
    kind = rng.choice([*OUTCOMES, "resolve", "stamina", "reclaim", "weigh", "bowls", "undo"])
    if kind == "undo":
        return {"type": "undo"}
    if kind == "weigh":
        return {"type": "weigh_move", "grams": grams}
    if kind == "bowls":
        return {"type": "set_bowls", "bowls": {"stone_g": grams, "pour_g": 2 * grams}}
    likely = "critical" if kind == "stamina" else "success"
    move = {
        "player": rng.choice(["ann", "bo"]),
        "outcome": rng.choice([likely, rng.choice(OUTCOMES[kind])]),
        "grams": rng.choice([grams, None]),
    }
    types = {"resist": {"type": "resist"}, "reclaim": {"type": "reclaim_stone"}}
    return move | types.get(kind, {"type": "overflow_test", "using": kind})


@pytest.mark.parametrize("bet", [None, 2])
@pytest.mark.parametrize("seed", range(10))
def test_the_books_balance_under_random_moves_undos_and_corrections(game, seed, bet):
    rng, played, earlier = random.Random(seed), [], []
    game.do("start_overflow", players=[it | {"stones": 9, "bet": bet} for it in (ANN, BO)])
    for move in (random_command(rng) for _ in range(150)):
        before, settled = game.state, bets(game)
        if move["type"] != "undo":
            try:
                game.do(**move)
            except Refused:
                continue
            played.append(move)
            earlier.append(before)
            assert all(was in (None, now) for was, now in zip(settled, bets(game), strict=True))
        elif played:
            played.pop()
            game.state = earlier.pop()
        ledger, books = Ledger(played), game.state.overflow
        held, aboard = stones(game)
        assert (sum(held) + aboard + ledger.dropped, aboard) == (18, ledger.aboard)
        grams = (ledger.boat_g, ledger.boat_g + ledger.water_g)
        assert (books.boat_g, books.added_g) == pytest.approx(grams, abs=0.01)
    game.do("end_overflow")
    assert (None in bets(game)) == (bet is None)
