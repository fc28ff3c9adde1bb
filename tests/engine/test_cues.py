"""The sounds that the views carry, which the box and the pages both play."""

from collections import Counter


def cues(game):
    return [(it.cue, it.after_ms) for it in game.players.cues]


def test_cues_follow_one_another_and_only_an_open_hit_is_heard(game):
    game.next_faces(1, 1)
    game.do("add_and_roll", count=2)
    assert cues(game) == [("drop", 0), ("drop", 180), ("rattle", 360), ("bell", 960)]
    game.do("set_mode", mode="pool")
    assert cues(game) == []
    game.next_faces(1)
    game.do("roll")
    assert cues(game) == [("rattle", 0), ("hit", 600)]


def test_sixty_dice_do_not_clatter_for_ever(game):
    game.do("add", count=60)
    heard = Counter(cue for cue, _ in cues(game))
    assert heard == {"drop": 12, "rattle": 3, "clear": 3, "bell": 1}
