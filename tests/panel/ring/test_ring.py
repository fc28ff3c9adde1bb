from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tensionclock.engine.views.player import player_view
from tensionclock.panel.reactions import MOTIONS
from tensionclock.panel.ring.ring import RingAnimator
from tensionclock.rules.dice import SeenRoll
from tensionclock.rules.events import News
from tensionclock.rules.game import SCALES, Game

CLOCKS = [
    (mode, scale)
    for mode, scales in SCALES.items()
    for scale in scales or [None]
    if mode != "overflow"
]
ADD, CLEAR, BELL = News("add", "", 1), News("clear", "", 6), News("watch", "")
SECRET, MISS, HIT = (News("roll", "", 6, SeenRoll(6, None, hit)) for hit in (None, False, True))
KINDS = ("reveal", "undo", "redo", "pause", "resume", "scale", "mode")
STORIES = [
    *([item] for item in (ADD, SECRET, HIT, CLEAR)),
    *([News(kind, "")] for kind in KINDS),
    [News("add", "", 6), HIT, CLEAR] * 10 + [ADD, MISS, BELL],
]


def view(dice=0, clock=("clock", "daily"), paused=False):
    return replace(player_view(Game()), dice=dice, mode=clock[0], scale=clock[1], paused=paused)


VIEWS = [view(*state) for state in product(range(6), CLOCKS, (False, True))]


def ring_at(view):
    return RingAnimator(view, MOTIONS)


def film(ring, now=0.0):
    """Each frame that the ring asks for, until it rests."""
    frames = []
    while now is not None:
        frames.append((now, ring.frame(now)))
        now = ring.next_frame(now)
        assert len(frames) < 500
    return frames


def told(news, before=2, after=3, calm=False):
    ring = ring_at(view(before))
    ring.calm = calm
    ring.show(view(after), news, 0)
    return film(ring)


def driven(colour):
    return [int(255 * 0.6 * (level / 255) ** 2.2) for level in colour]


def count(frame):
    return sum(max(colour) > 128 for colour in frame)


def distance(one, other):
    return max(
        abs(a - b) for pair in zip(one, other, strict=True) for a, b in zip(*pair, strict=True)
    )


def test_the_dice_can_be_counted_by_brightness_on_every_clock():
    for seen in VIEWS:
        ring = ring_at(seen)
        colours = [driven(colour) for colour in ring.frame(0)]
        lit, unlit = colours[: seen.dice], colours[seen.dice :]
        assert all(any(colour) for colour in unlit)
        for measure in (max, sum) if lit else ():
            assert 4 * max(map(measure, unlit)) < min(map(measure, lit))
        assert ring.next_frame(0) is None


def test_every_clock_and_a_pause_look_different_even_when_empty():
    looks = [view(0, clock) for clock in CLOCKS] + [view(paused=True)]
    assert len({tuple(driven(ring_at(seen).frame(0)[0])) for seen in looks}) == len(looks)
    for dice in range(6):
        red, _, blue = ring_at(view(dice)).frame(0)[5]
        assert blue > red
        red, _, blue = ring_at(view(dice, ("clock", "delve"))).frame(0)[5]
        assert red > blue


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("news", STORIES)
def test_any_news_is_over_in_two_seconds_and_leaves_the_true_count(news, calm):
    for before, after in product(range(6), repeat=2):
        frames = told(news, before, after, calm)
        ended, last = frames[-1]
        assert ended <= 2
        assert last == ring_at(view(after)).frame(0)
        assert len(frames) <= 2 if calm else len(frames) > 10


def test_each_kind_of_news_has_its_own_animation():
    assert len({tuple(told(news)) for news in STORIES}) == len(STORIES)


def test_only_an_open_hit_turns_the_ring_red():
    def reddens(roll):
        return any(all(r > 240 and g < 30 for r, g, _ in frame) for _, frame in told([roll]))

    assert [reddens(roll) for roll in (HIT, MISS, SECRET)] == [True, False, False]
    assert told([MISS]) == told([SECRET])


@pytest.mark.parametrize("calm", [False, True])
def test_the_sixth_die_is_seen_before_the_ring_empties(calm):
    frames = told([ADD, SECRET, CLEAR, BELL], 5, 0, calm)
    assert all(count(frame) == 6 for now, frame in frames if now < 0.7)
    assert count(frames[-1][1]) == 0


def test_unknown_news_just_settles():
    assert told([News("omen", "")]) == told([])


def test_being_shown_the_same_view_again_disturbs_nothing():
    ring = ring_at(view(2))
    ring.show(view(3), [ADD], 0)
    ring.show(view(3), [], 0)
    assert film(ring) == told([ADD])


def test_a_new_die_does_not_wait_for_a_reveal():
    ring = ring_at(view(0))
    ring.show(view(0), [News("reveal", "")], 0)
    ring.show(view(1), [ADD], 0.01)
    assert count(ring.frame(0.01)) == 1


@pytest.mark.parametrize("calm", [False, True])
def test_every_press_shows_at_once_even_the_second_of_a_chord(calm):
    for seen in VIEWS:
        ring = ring_at(seen)
        ring.calm = calm
        for now in (0, 0.02, 0.04):
            before = ring.frame(now)
            ring.press(now)
            assert distance(before, ring.frame(now)) >= 40
        ring.release(0.05)
        assert film(ring, 0.05)[-1][1] == ring_at(seen).frame(0)


def test_a_hold_charges_from_half_a_second_and_is_still_once_armed():
    ring = ring_at(view(2))
    ring.press(0)
    ring.charge(0, 0)
    frames = film(ring)
    assert (frames[1][0], frames[-1][0]) == (0.5, 1)
    assert distance(frames[-2][1], frames[-1][1]) >= 40
    assert count(frames[-1][1]) == 2
    ring.release(3)
    assert film(ring, 3)[-1][1] == ring_at(view(2)).frame(0)


def test_a_preview_and_a_refusal_pass():
    ring = ring_at(view(2))
    rest = ring.frame(0)
    ring.preview(view(2, ("clock", "delve")), 0)
    assert distance(film(ring)[-1][1], rest) >= 40
    ring.preview(None, 2)
    assert film(ring, 2)[-1][1] == rest
    ring.refuse(4)
    frames = film(ring, 4)
    assert distance(frames[0][1], rest) >= 40
    assert frames[-1][1] == rest


def swings(samples):
    """The moments at which luminance turns and moves by a tenth of the most there can be."""
    moments, rising, low, high = [], None, 1, 0
    for now, colour in samples:
        weights = zip((0.2126, 0.7152, 0.0722), colour, strict=True)
        level = sum(weight * (part / 255) ** 2.2 for weight, part in weights)
        low, high = min(low, level), max(high, level)
        up = rising is not True and level - low >= 0.1
        if up or (rising is not False and high - level >= 0.1):
            moments.append(now)
            rising, low, high = up, level, level
    return moments


@pytest.mark.slow
@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    slaps=st.lists(
        st.tuples(st.sampled_from(VIEWS), st.sampled_from([*STORIES, None])), min_size=2
    ),
    gap=st.integers(3, 20),
    calm=st.booleans(),
)
def test_no_drumming_on_the_buttons_makes_four_flashes_in_a_second(slaps, gap, calm):
    ring, frames = ring_at(view()), []
    ring.calm = calm
    for tick in range(240):
        now = tick / 60
        seen, news = slaps[tick // gap % len(slaps)]
        if tick % gap == 0:
            before = ring.frame(now)
            ring.press(now)
            assert ring.frame(now) != before
        elif tick % gap == 2:
            ring.release(now)
            if news is None:
                ring.refuse(now)
            else:
                ring.show(seen, news, now)
        frames.append((now, ring.frame(now)))
    assert all(0 <= part <= 255 for _, frame in frames for colour in frame for part in colour)
    for place in range(6):
        moments = swings((now, frame[place]) for now, frame in frames)
        assert all(late - early >= 1 for early, late in zip(moments, moments[6:], strict=False))
    ring.release(4)
    ring.show(view(3), [], 4)
    assert film(ring, 4)[-1][1] == ring_at(view(3)).frame(0)


def test_motion_runs_at_sixty_frames_a_second():
    moments = [now for now, _ in told([SECRET], 3, 3)]
    assert [b - a for a, b in pairwise(moments[:20])] == pytest.approx([1 / 60] * 19)


@pytest.mark.parametrize("ticks", [9, 12, 20, 30])
@pytest.mark.parametrize("clock", CLOCKS)
def test_the_flash_limit_never_delays_a_quickly_slapped_die(clock, ticks):
    ring = ring_at(view(0, clock))
    for tick in range(5 * ticks):
        dice = tick // ticks + 1
        if tick % ticks == 0:
            ring.press(tick / 60)
            ring.release(tick / 60)
            ring.show(view(dice, clock), [ADD, BELL] if clock[1] == "daily" else [ADD], tick / 60)
        assert sum(max(colour) > 150 for colour in ring.frame(tick / 60)) == dice
