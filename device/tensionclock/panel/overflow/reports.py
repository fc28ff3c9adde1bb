"""What the screen says of Overflow: at rest, as a question, and from the sensors."""

from tensionclock.engine.sensed import Sensed
from tensionclock.panel.overflow.questions import Invitation, Verdict, seated
from tensionclock.panel.scenes import Choice, Gauges, Notice, Rest, Scene
from tensionclock.panel.slides import Slide
from tensionclock.rules.overflow.state import ENDINGS, OUTCOME_NAMES, Ending, Move, Outcome
from tensionclock.rules.overflow.view import OverflowView, SeenPlayer
from tensionclock.rules.words import counted

SHORT_S = 1.8
_NAME_LETTERS = 9
_ENDING_NAMES: dict[Ending | None, str] = {
    "sank": "The Boat sank",
    "overflowed": "Overflowed",
    "both": "Sank and overflowed",
    None: "Still afloat",
}
_CORRECTIONS: dict[Move, str] = {
    "resolve": "It was Resolve",
    "stamina": "It was Stamina",
    "resist": "It was resisting",
}


def _standing(player: SeenPlayer) -> str:
    facts = ["Broken"] * player.broken + ["no water"] * player.glass_empty
    if player.bet is not None:
        facts.insert(0, "Sunk" if player.sunk else f"{player.afloat} of bet {player.bet}")
    return ", ".join(facts)


def _banner(game: OverflowView, sensed: Sensed, rest: Rest) -> str:
    banners = (
        (rest.warning, rest.warning),
        (sensed.moving, "Weighing…"),
        (rest.hint, rest.hint),
        (game.last_round and (sensed.lost or sensed.trouble), "Last round, by eye"),
        (sensed.lost, "Sensor lost"),
        (sensed.trouble, "Sensor fault"),
        (game.last_round, "Last round"),
        (sensed.brimming, "Brimming"),
    )
    return next((words for applies, words in banners if applies), "")


def resting_scene(game: OverflowView | None, key: str | None, sensed: Sensed, rest: Rest) -> Scene:
    start = ("New game", "", "", "")
    if game is None:
        return Notice("Overflow", rest.warning or rest.hint or "Float the Boat.", start)
    if game.ended:
        text = rest.warning or rest.hint or ENDINGS[game.ending]
        return Notice(_ENDING_NAMES[game.ending], text, start)
    player = seated(game, key)
    resolve = "Resolve" if player.may_resolve else ""
    keys = (resolve, "Stamina", "", "Next player" if game.players[1:] else "")
    lines = (counted(player.stones, "stone"), _standing(player))
    return Gauges(player.name, lines, game.water, game.boat, _banner(game, sensed, rest), keys)


def verdict_scene(
    verdict: Verdict, picked: Outcome | Move, grams: float | None, moving: bool, game: OverflowView
) -> Scene:
    name, move = verdict.player.name, verdict.move.capitalize()
    if (moving or grams is not None) and len(name) > _NAME_LETTERS:
        name = name[: _NAME_LETTERS - 1] + "…"
    title = f"{name}: {move}"
    if grams is not None:
        title += f", {grams:.1f} g" if grams < 100 else f", {grams:.0f} g"
    elif moving:
        title = f"{name}: Weighing…"
    keys = ("Prev", "Cancel", "Next") if game.declared else ("Player", "Ignore", "Next")
    names = OUTCOME_NAMES | _CORRECTIONS
    labels = tuple(names[answer] for answer in verdict.answers)
    return Choice(title, labels, verdict.answers.index(picked), ("Confirm", *keys))


def invitation_scene(invitation: Invitation, taker: SeenPlayer, game: OverflowView) -> Scene:
    if invitation.move == "reclaim":
        return Notice("Critical!", f"{taker.name} may try for a stone.", ("Try", "", "No", ""))
    labels = tuple(f"{each.name}, {counted(each.stones, 'stone')}" for each in invitation.players)
    keys = ("Resist", "Prev", "Nobody", "Next") if labels[1:] else ("Resist", "", "Nobody", "")
    return Choice("Failed. Who resists?", labels, invitation.players.index(taker), keys)


def sensor_slides(was: Sensed, now: Sensed) -> list[Slide] | None:
    """None leaves the screen as it is."""
    if now.calibrating and now.calibrating != was.calibrating:
        done = now.calibrating.step == "done"
        return [Slide(Notice("Calibrated", now.calibrating.text))] if done else []
    slides = []
    if was.link == "connected" and now.link == "searching":
        slides.append(Slide(Notice("Sensor lost", "Play on by eye. Check its cable.")))
    if now.trouble and now.trouble != was.trouble:
        slides.append(Slide(Notice("Sensor", now.trouble)))
    if now.tray_wet and not was.tray_wet:
        slides.append(Slide(Notice("Wet tray", "Water has reached the tray."), SHORT_S))
    if now.brimming and not was.brimming:
        slides.append(Slide(Notice("Brimming", "The water is at the rim."), SHORT_S))
    return slides or None
