"""The text of news is only for reading: rewording it changes nothing else."""

from functools import cache
from itertools import groupby
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from reliability.fuzzing.random_games import random_game
from tensionclock.engine.views.player import player_view
from tensionclock.panel.scenes import Notice, Rest
from tensionclock.rules.effects import AddEffect
from tensionclock.rules.events import Kind, News
from tensionclock.rules.game import Game, Headlines
from tensionclock.rules.modes import SetScale
from tensionclock.rules.pool import Add
from tensionclock.signals import Cue
from tests.panel.evening import Evening
from tests.support import evening as rules

WORDINGS = ["Il pleut", "Ana, Stamina: Torch ends"]


def rare_news():
    """What random commands seldom reach, and what the engine announces itself."""
    for outcome in ("success", "sank", "overflowed", "sank_and_overflowed"):
        for bet in (None, 1):
            game = rules.Evening()
            ana = {"player": "ana", "name": "Ana", "stones": 1, "bet": bet}
            yield game.do("start_overflow", players=[ana])
            yield game.do("overflow_test", player="ana", using="stamina")
            yield game.do("overflow_test", player="ana", using="resolve", outcome=outcome)
            yield game.do("end_overflow")
    game = rules.Evening()
    yield game.do("set_scale", scale="delve")
    yield game.do("pass_time", minutes=90)
    yield game.do("start_preset", preset="torch")
    yield game.do("add", count=5)
    game.do("add_character", character="ana", name="Ana")
    game.do("add_character", character="bo", name="Bo")
    game.do("add_group_pool", group="us", members=["ana", "bo"], lasts="adventure")
    game.do("start_conflict")
    yield game.do("consent", group="us", character="bo", spender="ana")
    game.do("ready_points", character="ana")
    yield game.do("spend_points", character="ana", own=1)
    game.do("configure", real_dice="faces")
    yield game.do("roll")


@cache
def samples():
    """A few commands for each run of kinds: the game after each, and its news."""
    played = (result for seed in range(12) for _, result in random_game(Game(), 300, Random(seed)))
    by_kinds = {}
    for result in (*rare_news(), *played):
        shape = tuple(
            dict.fromkeys((item.kind, item.move, bool(item.roll)) for item in result.news)
        )
        by_kinds.setdefault(shape, (result.game, result.news))
    del by_kinds[()]
    engines = [
        (Game(), (News(kind, "Add", detail="add"),)) for kind in ("undo", "redo", "campaign")
    ]
    return [*by_kinds.values(), *engines]


def reworded(news, wording):
    return tuple(replace(item, text=f"{wording} {at}") for at, item in enumerate(news))


def shown(game, news):
    box = Evening()
    view = player_view(replace(game, headlines=Headlines(1, news)))
    box.panel.show(view, news, box.now)
    box.pump()
    rings = [box.panel.ring(box.now + step / 4) for step in range(4)]
    slides = [slide.scene for slide in box.panel.context.slides._slides]
    return view.cues, box.panel.context.playlist._waiting, box.heard, rings, slides


def test_the_samples_hold_every_kind_of_news():
    assert {item.kind for _, news in samples() for item in news} == set(get_args(Kind))


@pytest.mark.parametrize("wording", WORDINGS)
def test_reworded_news_gives_the_same_cues_lights_and_kinds_of_scene(wording):
    for game, news in samples():
        *signals, scenes = shown(game, news)
        *new_signals, new_scenes = shown(game, reworded(news, wording))
        assert new_signals == signals
        assert list(map(type, new_scenes)) == list(map(type, scenes))
        for old, new in zip(scenes, new_scenes, strict=True):
            assert new == old or wording in repr(new), "A scene may only quote the text whole."


def test_only_a_pour_splashes_whatever_a_player_is_called(game):
    game.do("start_overflow", players=[{"player": "a", "name": "Ana, Stamina: ", "stones": 3}])
    for using, cue in (("stamina", Cue.SPLASH), ("resolve", Cue.STONE)):
        game.do("overflow_test", player="a", using=using)
        assert [it.cue for it in game.players.cues] == [cue]


@pytest.mark.parametrize("wording", WORDINGS)
def test_a_reworded_ending_is_still_taken_back_by_undo(wording):
    torch = AddEffect(effect="torch", name="Torch", amount=1, unit="hours")
    box = Evening(SetScale(scale="delve"), torch, Add(count=5))
    ended = [News("effect_ended", wording, name="Torch")]
    box.panel.show(player_view(Game()), ended, box.now)
    assert wording in repr(box.scene)
    box.panel.show(player_view(box.game), [News("undo", wording, detail="add")], box.now)
    box.pump()
    box.wait(30)
    scenes = [scene for scene, _ in groupby(box.scenes_since(0))]
    assert (scenes[0], [type(it) for it in scenes[1:]]) == (Notice("Undid", "add"), [Rest])
