"""What the buttons do in play: the dialog at the bottom of the stack."""

from collections.abc import Callable, Sequence

from tensionclock.engine.commands import Undo
from tensionclock.panel.dialogs import Dialog, DialogContext
from tensionclock.panel.gestures import Gesture, chord, hold, tap
from tensionclock.panel.menu import open_menu
from tensionclock.panel.overflow import calibrating
from tensionclock.panel.overflow.referee import Referee
from tensionclock.panel.peeking import Peeking
from tensionclock.panel.scale_preview import ScalePreview
from tensionclock.panel.scene_list import open_scene_list
from tensionclock.panel.scenes import Notice, Rest, Scene
from tensionclock.panel.throwing import Throwing
from tensionclock.rules.command import Command
from tensionclock.rules.complications import Reveal
from tensionclock.rules.events import News
from tensionclock.rules.game import DICE_MODES
from tensionclock.rules.pool import Add, AddAndRoll, Clear, Pause, Resume, RollPool
from tensionclock.rules.words import dice_words
from tensionclock.signals import Button

_PAUSED = "The game is paused. Resume: ADD+SCALE"


def _sends(command: Command) -> Callable[[DialogContext], None]:
    return lambda context: context.send(command)


def _in_play(act: Callable[[DialogContext], None]) -> Callable[[DialogContext], None]:
    """The rules refuse these in a pause too, but know nothing of the chord that resumes."""
    return lambda context: context.refuse(_PAUSED) if context.paused else act(context)


class _Odds(Dialog):
    """Reads the view afresh, so that a die still on its way in is counted when it lands."""

    timeout = 3.0

    def take(self, gesture: Gesture) -> bool:
        self.close()
        return False

    def scene(self) -> Scene:
        view = self.context.view
        dice = dice_words(max(view.dice, 1))
        return Notice(f"{view.odds}%", f"chance of a Complication on {dice}")


def _scale(context: DialogContext) -> None:
    if context.mode == "pool":
        context.open(_Odds(context))
    elif context.paused:
        context.refuse(_PAUSED)
    else:
        context.open(ScalePreview(context))


GESTURES: dict[Gesture, Callable[[DialogContext], None]] = {
    tap(Button.ADD): _in_play(_sends(Add())),
    tap(Button.ROLL): _in_play(_sends(RollPool())),
    tap(Button.CLEAR): _in_play(_sends(Clear())),
    tap(Button.SCALE): _scale,
    hold(Button.ADD): open_scene_list,
    hold(Button.ROLL): lambda context: context.open(Peeking(context)),
    hold(Button.CLEAR): _sends(Undo(public=True)),
    hold(Button.SCALE): open_menu,
    chord(Button.ADD, Button.ROLL): _in_play(_sends(AddAndRoll())),
    chord(Button.ROLL, Button.CLEAR): _sends(Reveal()),
    chord(Button.ADD, Button.SCALE): lambda context: context.send(
        Resume() if context.paused else Pause()
    ),
}


class Home(Dialog):
    """The buttons in play, when no other dialog has them."""

    def __init__(self, context: DialogContext) -> None:
        super().__init__(context)
        self.throwing = Throwing(context)
        self.referee = Referee(context)

    def take(self, gesture: Gesture) -> bool:
        if gesture not in GESTURES or calibrating.take(self.context, gesture):
            return True
        if not (self.throwing.take(gesture) or self.referee.take(gesture)):
            GESTURES[gesture](self.context)
        return True

    def game_changed(self, news: Sequence[News]) -> None:
        self.throwing.game_changed(news)
        self.referee.game_changed(news)

    @property
    def asking(self) -> bool:
        """A question has the screen, and its labels must stay up."""
        return bool(calibrating.scene(self.context) or self.throwing.scene() or self.referee.asking)

    def resting(self, rest: Rest) -> Scene:
        """What the screen shows when no dialog or slide has it."""
        if asked := calibrating.scene(self.context) or self.throwing.scene():
            return asked
        return self.referee.scene(rest)

    def hold_hint(self, armed: Button) -> Notice | None:
        """What letting go of an armed hold will do."""
        if armed is Button.ADD and (
            self.context.view.awaiting or self.context.mode not in DICE_MODES
        ):
            return None
        add = "for timers, rest and where" if self.context.scale else "for six dice, or where"
        words = {Button.ADD: add, Button.CLEAR: "to undo", Button.SCALE: "for the menu"}
        return Notice("Let go", words[armed])
