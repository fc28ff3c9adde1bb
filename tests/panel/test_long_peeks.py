from tensionclock.engine.views.box import Peek
from tensionclock.panel.reports import MAX_PEEKED, secret
from tests.support.box import ROLL, SCALE


def test_a_thousand_pending_are_counted_and_not_laid_out():
    scene = secret(Peek(None, ("Rats",) * 1000), small=True)
    assert (len(scene.pending), scene.more) == (MAX_PEEKED, 1000 - MAX_PEEKED)


def test_scale_turns_the_page_of_a_peek(box):
    box.next_faces(1)
    box.slap(ROLL)
    box.press(ROLL)
    box.wait(1.1)
    first = box.buses.screen_bits()
    box.slap(SCALE)
    second = box.buses.screen_bits()
    box.wait(6)
    assert first != second == box.buses.screen_bits()
