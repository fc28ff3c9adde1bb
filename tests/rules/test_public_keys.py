"""A key that spells a former name of one of the GM's characters is kept from players."""

import shutil
from pathlib import Path

import msgspec
import pytest

from tensionclock.rules.command import Refused
from tensionclock.storage.database import FILE_NAME
from tests.support.evening import command
from tests.support.server import running


def unmasked(game, key, first, then="A stranger"):
    game.do("add_character", character=key, name=first, side="gm")
    game.do("edit_character", character=key, name=then)
    game.do("edit_character", character=key, shown=True)


def keys(view):
    return [it.character for it in view.characters]


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("secret-ogre", "Secret Ogre"),
        ("ogre-2", "Ogre"),
        ("SecretOgre", "Secret Ogre"),
        ("鬼", "鬼"),
        ("w" * 50, "W" * 80),
    ],
)
def test_a_former_name_is_nowhere_in_the_player_view(core, key, name):
    unmasked(core, key, name)
    core.do("add_group_pool", group="cell", members=[key], lasts="scene")
    core.do("start_conflict")
    core.do("ready_points", character=key, group="cell")
    core.do("ask_consent", character=key, group="cell")
    core.do("consent", character=key, group="cell", spender=key)
    core.restart()
    assert key not in msgspec.json.encode(core.players).decode()
    (public,), (group,) = keys(core.players), core.players.groups
    assert (group.members, group.asks, group.consents) == (
        (public,),
        {public: 1},
        {public: {public: True}},
    )
    assert keys(core.gm) == [key] == list(core.gm.groups[0].asks)


@pytest.mark.parametrize(
    ("key", "first", "then"),
    [("npc1", "Ogre", "A stranger"), ("ogre", "Ogre", "The Ogre"), ("3fa9c1d0", "A spy", "Bo")],
)
def test_a_key_that_gives_nothing_away_stays_the_callers(game, key, first, then):
    unmasked(game, key, first, then)
    assert keys(game.players) == [key]


def test_a_bars_key_tells_players_no_name_that_they_have_not_seen(game):
    game.do("add_bar", bar="ogre", name="Ogre", size=4, side="antagonist", size_hidden=True)
    assert [(it.bar, it.name) for it in game.players.party.bars] == [("ogre", "Ogre")]
    game.do("edit_bar", bar="ogre", name="A stranger")
    assert [(it.bar, it.name) for it in game.players.party.bars] == [("ogre", "A stranger")]


def test_a_character_in_a_released_save_gets_a_stand_in_when_it_is_renamed(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "saves/format-1" / FILE_NAME, tmp_path)
    with running(tmp_path) as sim:
        sim.command("edit_character", character="ogre", name="A stranger", shown=True)
        shown = sim.get("/api/state")["characters"]
    assert [it["character"] for it in shown] == ["knight", "thief", "gm-1"]


def test_a_stand_in_key_is_unique_and_counts_no_hidden_character(game):
    game.do("add_character", character="spy", name="Spy", side="gm")
    game.do("edit_character", character="spy", name="Maid")
    game.do("add_character", character="gm-2", name="Hidden", side="gm")
    game.do("add_character", character="gm-1", name="Ada")
    unmasked(game, "ogre", "Ogre")
    unmasked(game, "troll", "Troll")
    assert keys(game.players) == ["gm-1", "gm-2", "gm-3"]


def test_a_seat_cannot_confirm_a_guess_at_a_former_name(core):
    core.do("add_character", character="ada", name="Ada")
    core.do("add_group_pool", group="us", members=["ada"], lasts="scene")
    unmasked(core, "ogre", "Ogre")
    claim = core.engine.seats.claim("phone", "ada", "")
    core.engine.seats.approve(claim.id)

    def refusal(guess):
        asked = command("consent", group="us", character="ada", spender=guess)
        with pytest.raises(Refused) as caught:
            core.run(core.engine.submit_from_seat(asked, claim.id))
        return caught.value.code, caught.value.message.replace(guess, "")

    assert refusal("ogre") == refusal("troll")
