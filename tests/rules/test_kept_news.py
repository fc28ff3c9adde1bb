"""What stays in front of the players after the command that made it."""

import msgspec
import pytest

from tensionclock.archive.game_checks import GameChecker, InvalidGame
from tensionclock.rules.dice import SeenRoll
from tensionclock.rules.events import News


def kept(view, kind="reveal"):
    return [it.news.text for it in view.kept_news if it.news.kind == kind]


def hits(game, *texts):
    for _ in texts:
        game.next_faces(1)
        game.do("roll")
    for id, text in enumerate(texts, 1):
        game.do("edit_complication", id=id, text=text)


def fight(game):
    for key in ("ada", "bo"):
        game.do("add_character", character=key, name=key.title())
    game.do("add_character", character="ogre", name="Ogre", side="gm")
    game.do("start_conflict")
    for key in ("ada", "bo", "ogre"):
        game.do("ready_points", character=key)


def action_dice(view):
    return {it.character: it.action_dice for it in view.characters}


@pytest.mark.parametrize(
    ("type", "fields"), [("roll", {}), ("add", {"count": 5}), ("set_mode", {"mode": "pool"})]
)
def test_a_reveal_stays_until_the_pool_is_rolled_or_put_away(game, type, fields):
    hits(game, "Wolves", "Still secret")
    game.do("reveal", with_text=True)
    fight(game)
    game.do("add")
    game.do("spend_points", character="ada", own=1)
    game.do("dismiss")
    assert kept(game.players) == ["Wolves"]
    game.do(type, **fields)
    assert kept(game.players) == []


def test_the_three_latest_reveals_stand_together_with_only_the_words_that_were_told(game):
    hits(game, "One", "Two", "Untold", "Four")
    for with_text in (True, True, False, True):
        game.do("reveal", with_text=with_text)
    assert kept(game.players) == ["Two", "Something goes wrong", "Four"]


def test_a_reveal_follows_restarts_campaigns_and_undo(core):
    hits(core, "Wolves")
    core.do("reveal", with_text=True)
    core.do("add")
    core.restart()
    assert kept(core.players) == ["Wolves"]
    core.do("new_campaign", name="Other")
    assert kept(core.players) == []
    core.do("open_campaign", name="Campaign 1")
    core.do("undo")
    assert kept(core.players) == ["Wolves"]
    core.do("undo")
    assert b"Wolves" not in msgspec.json.encode(core.players)


def test_the_latest_action_dice_and_fortune_roll_stay_for_the_round(game):
    fight(game)
    game.do("add_bar", bar="spy", name="Spy", size=9, side="party")
    game.do("spend_points", character="ada", own=1)
    game.do("roll_fortune", bar="spy")
    game.do("spend_points", character="bo", own=1, roll=False)
    game.do("add")
    assert kept(game.players, "spend") == ["Ada spends 1 point: +4"]
    assert kept(game.players, "fortune") == ["Partial: 1 box for Spy"]
    game.do("next_round")
    assert game.players.kept_news == ()


def test_a_character_keeps_their_action_dice_until_their_next_spend_or_the_conflicts_end(game):
    fight(game)
    game.next_faces(5, 2)
    for key in ("ada", "bo"):
        game.do("spend_points", character=key, own=1)
    game.do("next_round")
    game.do("ready_points", character="bo")
    assert action_dice(game.players) == {"ada": (5,), "bo": (2,)}
    game.do("spend_points", character="bo", own=1, roll=False)
    assert action_dice(game.players) == {"ada": (5,), "bo": ()}
    game.do("end_conflict")
    assert action_dice(game.players) == {"ada": (), "bo": ()}


def test_dice_rolled_in_hiding_are_not_shown_with_the_character(game):
    fight(game)
    before = game.players
    game.do("spend_points", character="ogre", own=1)
    assert game.players == before
    game.do("edit_character", character="ogre", shown=True)
    assert (action_dice(game.players)["ogre"], game.players.kept_news) == ((), ())


def test_an_imported_game_cannot_keep_impossible_dice(game):
    fight(game)
    game.do("spend_points", character="ada", own=1)
    game.do("add")
    GameChecker().check(game.state)
    (sound,) = game.state.earlier_news
    endless = News("spend", "", roll=SeenRoll(10**9, None, None))
    for wrong in ((sound,) * 9, (msgspec.structs.replace(sound, news=endless),)):
        with pytest.raises(InvalidGame):
            GameChecker().check(msgspec.structs.replace(game.state, earlier_news=wrong))
    game.state.ready.characters["ada"].action_dice = (7,)
    with pytest.raises(InvalidGame):
        GameChecker().check(game.state)
