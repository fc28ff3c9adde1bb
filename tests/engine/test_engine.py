import pytest

from tensionclock.engine.views.player import PlayerView
from tensionclock.rules.command import Refused
from tensionclock.storage import journal
from tensionclock.storage.history import UNDO_DEPTH


def test_redo_brings_back_the_same_faces_after_a_restart(core):
    core.next_faces(1)
    core.do("roll")
    core.do("undo")
    assert core.gm.last_roll is None
    core.restart()
    core.do("redo")
    assert (core.gm.last_roll.faces, len(core.gm.pending)) == ((1,), 1)


def test_undo_reaches_back_its_full_depth_across_a_restart(core):
    for _ in range(UNDO_DEPTH + 5):
        core.do("add")
    core.restart()
    for _ in range(UNDO_DEPTH):
        core.do("undo")
    assert core.gm.dice == 5
    assert core.attempt("undo") is None


def test_a_public_undo_takes_the_private_steps_after_it(core):
    core.next_faces(1)
    core.do("roll")
    core.do("add")
    core.do("dismiss")
    core.do("undo", public=True)
    assert (core.gm.dice, len(core.gm.pending)) == (0, 1)
    core.do("redo", public=True)
    assert (core.gm.dice, len(core.gm.pending)) == (1, 0)
    core.do("undo")
    assert (core.gm.dice, len(core.gm.pending)) == (1, 1)


def test_a_refused_dismissal_leaves_the_gms_redo_alone(core):
    core.do("add")
    core.do("undo")
    assert core.attempt("dismiss") is None
    assert core.attempt("redo", public=True) is None
    core.do("redo")
    assert core.gm.dice == 1


def test_a_reveal_with_nothing_to_reveal_leaves_the_boxs_redo_alone(core):
    core.do("add")
    core.do("undo", public=True)
    assert core.attempt("reveal") is None
    core.do("redo", public=True)
    assert core.gm.dice == 1


def test_a_request_is_answered_again_and_not_run_again(core):
    core.next_faces(1)
    rolls = core.do("add_and_roll", request_id="once")
    core.do("undo")
    core.restart()
    assert core.do("add_and_roll", request_id="once") == rolls
    assert core.gm.dice == 0
    core.do("add_and_roll", request_id="once", caller="another")
    assert core.gm.dice == 1


def test_only_the_latest_requests_are_kept(core, monkeypatch):
    monkeypatch.setattr(journal, "REQUESTS_KEPT", 3)
    for name in "abcd":
        core.do("add", request_id=name)
    core.restart()
    core.do("add", request_id="b")
    assert core.gm.dice == 4
    core.do("add", request_id="a")
    assert core.gm.dice == 5


def test_campaigns_keep_their_own_games_and_histories(core):
    core.do("add", count=2)
    core.do("rename_campaign", name="Saltmarsh'; --")
    core.do("new_campaign", name="Underhill")
    assert (core.gm.dice, core.gm.undo) == (0, None)
    core.restart()
    assert (core.gm.campaign, core.gm.campaigns) == ("Underhill", ("Saltmarsh'; --", "Underhill"))
    core.do("open_campaign", name="Saltmarsh'; --")
    assert (core.gm.dice, core.gm.undo) == (2, "add")
    core.do("delete_campaign", name="Underhill")
    core.restart()
    assert core.gm.campaigns == ("Saltmarsh'; --",)


@pytest.mark.parametrize(
    ("type", "name", "code"),
    [
        ("new_campaign", "Campaign 1", "exists"),
        ("open_campaign", "Nowhere", "not_found"),
        ("delete_campaign", "Campaign 1", "campaign_open"),
    ],
)
def test_campaign_mistakes(core, type, name, code):
    with pytest.raises(Refused) as caught:
        core.do(type, name=name)
    assert caught.value.code == code


def test_undo_leaves_the_devices_settings_alone(core):
    core.do("add")
    core.do("set_device", brightness=20, screen_faces="gm")
    core.do("undo")
    core.restart()
    assert (core.gm.dice, core.gm.device.brightness, core.gm.device.screen_faces) == (
        0,
        20,
        "gm",
    )


def test_a_subscriber_gets_the_player_view_and_news_and_is_not_called_for_a_secret(core):
    calls = []
    core.engine.subscribe(lambda *handed: calls.append(handed))
    core.next_faces(1)
    core.do("roll")
    assert calls == [(core.players, core.players.news.items)]
    assert type(calls[0][0]) is PlayerView
    for private in ("dismiss", "undo", "redo"):
        core.do(private)
    core.do("set_device", volume=7)
    assert len(calls) == 1
    core.do("rename_campaign", name="Saltmarsh")
    assert calls[1:] == [(core.players, ())]


def test_the_gms_note_outlasts_undo_redo_and_a_restart(core):
    core.do("add")
    core.do("set_note", text="The ogre has the key")
    for move, dice in (("undo", 0), ("redo", 1), ("undo", 0)):
        core.do(move, public=True)
        core.restart()
        assert (core.gm.dice, core.gm.note) == (dice, "The ogre has the key")
