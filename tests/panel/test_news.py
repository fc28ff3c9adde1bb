from tensionclock.engine.views.player import player_view
from tensionclock.panel.scenes import Notice, Rest, Throw
from tensionclock.rules.effects import AddEffect, StartPreset
from tensionclock.rules.events import News
from tensionclock.rules.modes import SetMode, SetScale
from tensionclock.rules.pool import Add, Pause, RollPool
from tensionclock.rules.settings import SetCalendar
from tensionclock.signals import Cue
from tests.panel.evening import ADD, CLEAR, ROLL, SCALE, Evening

TORCH = AddEffect(effect="torch", name="Torch", amount=1, unit="hours")
DELVE = SetScale(scale="delve")


def test_six_slaps_go_round_the_day():
    box = Evening()
    for watch in ("Morning", "Afternoon", "Evening", "Night", "Small Hours"):
        box.tap(ADD)
        assert box.scene.title == watch
    box.tap(ADD)
    assert box.scene == Throw(6, None, "Rolled in secret")
    box.wait(2)
    assert (box.scene.title, box.scene.dice) == ("Dawn", 0)
    assert box.heard == [Cue.DROP, Cue.BELL] * 5 + [Cue.DROP, Cue.RATTLE, Cue.CLEAR, Cue.BELL]
    assert len({at for at, _ in box.cues[-4:]}) == 4


def test_an_open_hit_shows_its_pips_and_sounds():
    box = Evening(SetMode(mode="pool"), Add(count=3), face=1)
    box.tap(ROLL)
    box.wait(1)
    assert box.scene == Throw(3, (1, 1, 1), "Complication")
    assert box.heard == [Cue.RATTLE, Cue.HIT]


def test_sixty_dice_are_soon_over():
    box = Evening()
    box.phone(Add(count=60))
    box.wait(6)
    assert box.heard[-1] == Cue.BELL
    assert isinstance(box.scene, Rest)


def test_a_reveal_has_its_own_cue():
    box = Evening(RollPool(), face=1)
    box.chord(ROLL, CLEAR)
    assert (box.heard, box.scene.title) == ([Cue.REVEAL], "Complication")


def test_a_refusal_gives_its_reason():
    box = Evening()
    box.tap(CLEAR)
    assert (box.heard, box.scene.text) == ([Cue.REFUSAL], "There are no dice to clear.")


def test_an_ended_effect_outlasts_every_interruption():
    box = Evening(DELVE, TORCH, Add(count=5))
    box.tap(ADD, ROLL, CLEAR)
    box.hold(SCALE)
    start = box.now
    box.wait(30)
    assert Notice("Torch ends") in box.scenes_since(start)
    assert isinstance(box.scene, Rest)


def test_an_effect_that_undo_brings_back_is_not_announced():
    box = Evening(DELVE, TORCH, Add(count=5))
    box.tap(ADD)
    box.hold(CLEAR)
    box.wait(30)
    assert Notice("Torch ends") not in box.scenes_since(0)


def test_the_recap_of_a_restart_stays_until_the_first_press():
    torch, calendar = StartPreset(preset="torch"), SetCalendar(shown=True)
    box = Evening(Add(count=2), torch, calendar, Pause(), recap=True)
    recap = "Afternoon, 2 dice, paused\nFirstday, 1 Thaw\nRunning: Torch\nSaltmarsh"
    box.wait(3600)
    assert box.scene == Notice("Welcome back", recap)
    box.edge(ADD, True)
    assert isinstance(box.scene, Rest)


def test_the_recap_hides_no_warning():
    box = Evening(Add(), recap=True)
    box.panel.alert("Saves", "Repaired", box.now)
    assert box.scene.title == "Saves"
    box.wait(10)
    assert box.scene.title == "Welcome back"
    box.set_status(saving=False)
    assert box.scene.warning == "Not saving"


def test_the_date_shows_when_it_is_set_and_at_each_new_day():
    box = Evening(Add(count=5))
    box.phone(SetCalendar(shown=True, year=412, month=3, day=7))
    box.wait(10)
    assert Notice("Firstday, 7 Greening", "Summer, year 412") in box.scenes_since(0)
    for taps, dates in ((1, {"Secondday, 8 Greening"}), (5, set())):
        start = box.now
        box.tap(*[ADD] * taps)
        box.wait(10)
        assert {it.title for it in box.scenes_since(start) if isinstance(it, Notice)} == dates


def test_a_clear_that_skips_time_says_how_much_and_how_to_undo_it():
    box = Evening(Add(count=2))
    box.tap(CLEAR)
    box.wait(10)
    told = Notice("Time passes", "Many hours (4 dice)\nHold CLEAR to undo")
    assert told in box.scenes_since(0)
    box.tap(ADD)
    start = box.now
    box.hold(CLEAR)
    box.wait(10)
    assert told not in box.scenes_since(start)


def test_another_campaign_is_named():
    box = Evening()
    box.set_status(campaign="Underdeep")
    box.panel.show(player_view(box.game), [News("campaign", "Underdeep")], box.now)
    assert "Underdeep" in box.scene.text


def test_an_alert_shows_once_and_not_saving_stays():
    box = Evening()
    box.set_status(saving=False)
    box.panel.alert("No sound", "Check the speaker.", box.now)
    box.tap(ROLL)
    box.wait(1.5)
    assert box.scene == Notice("No sound", "Check the speaker.")
    box.wait(60)
    assert box.scene.warning == "Not saving"
    box.set_status(saving=True)
    assert box.scene.warning == ""


def test_an_idle_screen_dims_wanders_and_goes_dark_until_a_press():
    box = Evening()
    assert box.panel.next_wake(box.now) == box.now + 600
    box.wait(3600)
    assert all(picture.dim for _, _, picture in box.trace)
    assert len({picture.shift for _, _, picture in box.trace}) > 4
    box.wait(6 * 3600)
    assert box.panel.next_wake(box.now) is None
    box.edge(ADD, True)
    assert (box.panel.picture(box.now).dim, box.scene.title) == (False, "Dawn")
