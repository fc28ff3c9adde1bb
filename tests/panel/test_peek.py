import pytest

from tensionclock.engine.views.box import Peek
from tensionclock.panel import secrets
from tensionclock.panel.scenes import Rest, Secret
from tensionclock.panel.screen import step_at
from tensionclock.panel.screen.lettering import SMALL
from tensionclock.panel.screen.peek import HAND
from tensionclock.rules.dice import Roll
from tensionclock.rules.game import Complication
from tensionclock.storage.library import built_in
from tests.support.box import ADD, CLEAR, ROLL, SCALE


def peek(box):
    box.press(ROLL)
    box.wait(1.1)
    return box.scene


def hit(box):
    box.next_faces(1)
    box.slap(ROLL)
    return box.gm.pending[-1]


def test_the_first_page_is_the_verdict_and_the_headline_and_stays_as_long_for_a_miss(box):
    box.slap(ROLL)
    miss = peek(box)
    box.release(ROLL)
    drawn = hit(box)
    assert (miss.verdict, miss.headline) == ("All quiet", "")
    assert (peek(box).verdict, box.scene.headline) == ("Complication", drawn.headline)
    assert step_at(miss, 0) == step_at(box.scene, 0)


def test_every_built_in_headline_is_whole_on_the_first_page():
    rows = [row for table in built_in().values() for row in table.rows]
    assert len(rows) == 57
    assert [it.headline for it in rows if not 0 < len(SMALL.wrap(it.headline, HAND[2])) < 3] == []


def test_the_first_page_tells_a_new_hit_from_an_old_one(box):
    first, second = hit(box), hit(box)
    assert (peek(box).verdict, box.scene.headline) == ("Hit, 2 wait", second.headline)
    box.release(ROLL)
    box.slap(ROLL)
    assert (peek(box).verdict, box.scene.headline) == ("Miss, 2 wait", first.headline)


def test_a_thousand_pending_are_counted_and_not_laid_out():
    rats = Complication(1, Roll(1, (1,), True, True), "", "Dawn", text="Rats")
    assert secrets.cards(Peek(None, [rats] * 1000))[4:] == ("5. Rats (Dawn)", "And 995 more.")


def test_scale_turns_the_page_of_a_peek(box):
    hit(box)
    peek(box)
    first = box.buses.screen_bits()
    box.slap(SCALE)
    second = box.buses.screen_bits()
    box.wait(6)
    assert first != second == box.buses.screen_bits()


def test_what_was_revealed_comes_first_until_the_next_roll_and_stays_until_the_next_reveal(box):
    told, other = hit(box), hit(box)
    box.slap(ROLL, CLEAR)
    assert (peek(box).verdict, box.scene.headline) == ("Told, 1 waits", told.headline)
    assert box.scene.cards[0].endswith(told.text)
    box.release(ROLL)
    box.slap(ROLL)
    box.restart()
    assert peek(box).cards[1].endswith(told.text)
    box.release(ROLL)
    box.slap(ROLL, CLEAR)
    assert box.gm.last_revealed == other


def test_add_while_peeking_brings_back_dismissals_and_adds_no_die(box):
    waiting = hit(box), hit(box)
    peek(box)
    box.slap(CLEAR, times=2)
    assert (box.gm.pending, box.scene.verdict) == ((), "Dismissed")
    box.slap(ADD, times=3)
    assert (box.gm.pending, box.gm.dice, box.scene.verdict) == (waiting, 0, "Hit, 2 wait")


@pytest.mark.parametrize("seconds", [31, 3600])
def test_however_long_a_peek_lasts_clear_and_add_keep_their_meaning(box, seconds):
    box.slap(ADD, times=3)
    waiting = hit(box)
    peek(box)
    box.wait(seconds)
    assert box.scene.title == "ROLL is stuck"
    box.slap(CLEAR)
    assert (box.gm.dice, box.gm.pending) == (3, ())
    box.wait(seconds)
    box.slap(ADD)
    assert (box.gm.dice, box.gm.pending) == (3, (waiting,))
    assert not isinstance(box.scene, Secret)
    box.slap(SCALE)
    assert isinstance(box.scene, Secret)
    box.release(ROLL)
    assert (box.scene.warning, box.gm.undo) == ("", "bring back a Complication")


def test_a_button_that_sticks_during_a_peek_does_not_end_it(box):
    box.slap(ADD)
    peek(box)
    box.press(SCALE)
    box.wait(31)
    box.slap(CLEAR)
    assert box.gm.dice == 1


def curse(box):
    box.do("add_effect", effect="curse", name="Curse", amount=1, unit="dice", hidden=True)


def test_a_hidden_timer_shows_in_a_peek_and_waits_until_it_has_been_seen(box):
    curse(box)
    assert "Curse: 1 die left" in peek(box).cards
    box.release(ROLL)
    box.slap(ADD)
    box.restart()
    assert box.engine.peek().waiting
    assert peek(box).headline == "Ran out: Curse"
    box.release(ROLL)
    box.restart()
    assert (box.engine.peek().waiting, box.gm.undo) == (False, "add")


def test_a_glance_that_showed_only_a_hit_leaves_the_timer_unseen(box):
    curse(box)
    box.slap(ADD)
    hit(box)
    peek(box)
    box.release(ROLL)
    assert box.gm.expired
    peek(box)
    box.slap(SCALE)
    box.release(ROLL)
    assert not box.gm.expired


def test_a_screen_that_faces_the_gm_shows_the_newest_hit_and_how_many_wait(box):
    box.do("set_device", screen_faces="gm")
    oldest, newest = hit(box), hit(box)
    assert (box.scene.verdict, box.scene.headline) == ("Hit, 2 wait", newest.headline)
    box.wait(60)
    assert isinstance(box.scene, Rest)
    assert box.scene.detail == f"2 wait: {newest.headline}"
    box.slap(ROLL, CLEAR)
    assert box.scene.cards[0].endswith(oldest.text)


def test_the_verdict_on_several_days_is_for_them_all(box):
    hit(box)
    box.next_faces(*[4] * 6, 1)
    box.do("pass_days", count=3)
    assert (peek(box).verdict, box.scene.faces[0]) == ("Hit, 2 wait", 1)
    assert box.scene.headline == box.gm.pending[1].headline
    assert box.scene.cards[1].endswith("(Day 2, Dawn)")


def test_the_first_page_says_why_the_lamp_is_lit_and_undo_does_not_relight_it(box):
    curse(box)
    box.do("add_effect", effect="hex", name="Hex", amount=1, unit="dice", hidden=True)
    box.slap(ADD, times=2)
    assert peek(box).headline == "2 timers ran out"
    box.slap(SCALE)
    box.release(ROLL)
    box.hold(CLEAR)
    assert (box.gm.dice, box.buses.lamp_lit()) == (1, False)
