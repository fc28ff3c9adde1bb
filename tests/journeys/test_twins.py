"""Two games that differ only in a secret look the same to players until it is out."""

import csv
import random
from copy import deepcopy

import msgspec
import pytest

from tensionclock.drivers.output import Output
from tensionclock.engine.log import players_log
from tests.support.box import ADD, CLEAR, ROLL, SCALE, VirtualBox
from tests.support.engine import unzipped
from tests.support.evening import LoadedDice
from tests.support.quick import slow


@pytest.fixture(autouse=True)
def instant_buses(monkeypatch):
    """In virtual time a write takes no time, so no frame is dropped for a newer one."""
    submit = Output._submit
    monkeypatch.setattr(Output, "_submit", lambda self, job: (submit(self, job), self.flush(10)))


class WatchedBox(VirtualBox):
    """Records all that a player could see, hear or receive, with its time."""

    def __init__(self, folder, face):
        self.seen = {"ring": [], "screen": [], "cues": [], "players": []}
        super().__init__(folder, dice=LoadedDice(face))

    def note(self, what, value):
        self.seen[what].append((self.clock.now, value))

    def make_buses(self):
        buses = super().make_buses()
        buses.on_spi_write = lambda data: self.note("ring", bytes(data))
        buses.on_i2c_write = lambda data: self.note("screen", bytes(data))
        buses.observe(lambda part, cue: cue and self.note("cues", cue))
        return buses

    def wait(self, seconds):
        super().wait(seconds)
        self.note("players", msgspec.json.encode(self.players))


def tour_the_modes(box):
    box.attempt("set_mode", mode="pool")
    box.wait(1)
    box.attempt("set_mode", mode="clock")


def undo_dismiss_redo(box):
    box.hold(CLEAR)
    box.attempt("dismiss")
    box.restart()
    box.menu("Redo")


def from_the_scene_list(*path):
    def move(box):
        box.wait(3)
        box.hold(ADD)
        for option in path:
            box.choose(option)

    return move


MOVES = [
    lambda box: box.slap(ADD, times=3),
    lambda box: box.slap(ROLL),
    lambda box: box.slap(ADD, ROLL),
    lambda box: box.slap(CLEAR),
    lambda box: box.slap(SCALE),
    lambda box: box.attempt("dismiss"),
    lambda box: box.attempt("pass_time", minutes=1500),
    lambda box: box.hold(CLEAR),
    lambda box: box.menu("Redo"),
    lambda box: box.restart(),
    tour_the_modes,
    lambda box: box.attempt("bring_back"),
    lambda box: box.attempt("until_dawn"),
    lambda box: box.attempt("pass_days", count=2),
    lambda box: box.attempt("start_preset", preset="torch"),
    lambda box: box.attempt("add_effect", effect="x", name="X", amount=4, unit="dice", hidden=True),
    from_the_scene_list("Where", "Town"),
    undo_dismiss_redo,
]


def twins(tmp_path, play):
    for face in (1, 4):
        with WatchedBox(tmp_path / str(face), face) as box:
            play(box)
            box.wait(5)
            yield box.seen


@pytest.mark.parametrize("seed", [0, *slow(1, 2)])
def test_hits_and_misses_cannot_be_told_apart(tmp_path, seed):
    def play(box):
        chance = random.Random(seed)
        box.do("add", count=20)
        for move in chance.sample(MOVES * 2, k=len(MOVES) * 2):
            move(box)
            box.wait(chance.choice([0.1, 0.7, 3]))
            if box.gm.mode != "clock":  # An undo led back to where rolls are open.
                box.do("set_mode", mode="clock")

    hits, misses = twins(tmp_path, play)
    for what in hits:
        assert len(hits[what]) > 10
        assert hits[what] == misses[what], what


@pytest.mark.parametrize("seed", [0, *slow(1, 2)])
def test_hidden_timers_and_changes_of_place_in_one_twin_alone_cannot_be_told(tmp_path, seed):
    moves = [it for it in MOVES[:7] + MOVES[11:] if it is not undo_dismiss_redo]

    def play(box):
        chance, expired = random.Random(seed), set()
        box.do("set_scale", scale="delve")
        for number, move in enumerate(chance.sample(moves * 2, k=len(moves) * 2)):
            timer = {"amount": chance.randint(1, 4), "unit": "dice", "light": number % 2 == 0}
            place = chance.choice(["Town", "Dungeon", None])
            if box.dice.face == 1:
                box.do("add_effect", effect=str(number), name="Curse", hidden=True, **timer)
                box.do("set_place", name=place)
            move(box)
            box.wait(chance.choice([0.1, 0.7, 3]))
            expired |= {it.effect for it in box.gm.expired}
        assert box.dice.face != 1 or len(expired) > 5

    scheming, plain = twins(tmp_path, play)
    for what in plain:
        assert scheming[what] == plain[what], what


def test_seeing_that_a_hidden_timer_ran_out_shows_only_on_the_screen_and_keeps_redo(tmp_path):
    def play(box):
        if box.dice.face == 1:
            box.do("add_effect", effect="x", name="Curse", amount=1, unit="dice", hidden=True)
        box.slap(ADD, times=2)
        box.hold(CLEAR)
        box.hold(ROLL)
        assert box.gm.expired == ()
        box.menu("Redo")
        assert box.gm.dice == 2

    cursed, plain = twins(tmp_path, play)
    assert [what for what in plain if cursed[what] != plain[what]] == ["screen"]


def test_a_dismissal_does_not_wake_a_sleeping_box(tmp_path):
    def play(box):
        box.slap(ROLL)
        box.wait(3600)
        if box.attempt("dismiss") is not None:
            box.do("undo")
            box.do("redo")

    hits, misses = twins(tmp_path, play)
    assert hits == misses


def test_no_secret_moves_the_times_at_which_the_rings_frame_is_sent_again(tmp_path):
    def play(box):
        box.slap(ROLL)
        box.wait(10)
        box.seen["ring"].clear()
        box.attempt("dismiss")
        box.wait(100)
        if box.dice.face == 1:
            box.do("add_effect", effect="x", name="Curse", amount=1, unit="dice", hidden=True)
        box.wait(100)

    hits, misses = twins(tmp_path, play)
    assert len(hits["ring"]) > 5
    assert len({frame for _, frame in hits["ring"][:-1]}) == 1  # The last darkens it.
    assert hits == misses


def test_a_reveal_is_what_tells_them_apart(tmp_path):
    def play(box):
        box.slap(ROLL)
        box.wait(3)
        box.slap(ROLL, CLEAR)

    hits, misses = twins(tmp_path, play)
    assert all(hits[what] != misses[what] for what in hits)
    assert [cue for _, cue in misses["cues"]] == ["rattle"]


def scheme(box, size):
    box.do("add_bar", bar="cult", name="The cult", size=size, side="antagonist", size_hidden=True)
    for move in (
        lambda: box.do("mark_bar", bar="cult", boxes=2),
        lambda: box.do("roll_fortune", bar="cult", dice=2),
        lambda: box.menu("Gain Tension", "Defeat"),
        lambda: box.do("take_interlude", safe=True, advance=["cult"], earn_back=True),
        lambda: box.menu("Standings"),
        lambda: box.slap(SCALE),
        lambda: box.hold(CLEAR),
        box.restart,
        lambda: box.menu("Redo"),
        lambda: box.do("edit_bar", bar="cult", size=size + 1),
        lambda: box.do("set_device", calm=True),
        lambda: box.do("mark_bar", bar="cult", boxes=1),
    ):
        box.wait(8)
        move()
    box.wait(8)
    assert box.players.party.bars[0].marked == 5


def told(box):
    campaign = box.engine.campaign_id
    text = unzipped(players_log(box.folder, campaign, "csv")).decode()
    log = list(csv.DictReader(text.splitlines()))
    assert "The cult: 5 marked" in str(log)
    return {"log": log, **deepcopy(box.seen)}


def test_a_hidden_bar_keeps_its_size_until_it_is_full(tmp_path):
    before, after = [], []
    for size in (5, 40):
        with WatchedBox(tmp_path / str(size), 4) as box:
            scheme(box, size)
            before.append(told(box))
            box.do("mark_bar", bar="cult", boxes=1)
            box.wait(5)
            after.append(told(box))
    for what in before[0]:
        assert len(before[0][what]) > 5
        assert before[0][what] == before[1][what], what
        assert after[0][what] != after[1][what], what
