"""What the buttons do in Overflow. The game decides the question; only the picks are kept here."""

from collections.abc import Sequence

from tensionclock.engine.commands import Redo, Undo
from tensionclock.engine.sensed import IgnoreWeight
from tensionclock.panel.dialogs import DialogContext
from tensionclock.panel.gestures import Gesture, hold
from tensionclock.panel.lists import STEPS
from tensionclock.panel.overflow import questions
from tensionclock.panel.overflow.menu import is_overflow, new_game
from tensionclock.panel.overflow.questions import Invitation, Verdict, seated
from tensionclock.panel.overflow.reports import invitation_scene, resting_scene, verdict_scene
from tensionclock.panel.scenes import Rest, Scene
from tensionclock.rules.command import GameCommand
from tensionclock.rules.events import News
from tensionclock.rules.overflow.moves import Declare, Withdraw
from tensionclock.rules.overflow.state import Move, Outcome
from tensionclock.rules.overflow.view import OverflowView, SeenPlayer
from tensionclock.sensing.events import Suggestion
from tensionclock.signals import Button

_STILL_WORK = (hold(Button.ROLL), hold(Button.CLEAR), hold(Button.SCALE))


class Referee:
    """Turns taps into moves of Overflow, and says what the screen asks next."""

    def __init__(self, context: DialogContext) -> None:
        self._context = context
        self._player: str | None = None
        self._resister = 0
        self._declined: int | None = None
        """The number of the Test whose invitation was turned down."""
        self._weighed: Suggestion | None = None
        self._corrected: Move | None = None
        """What the Referee says that an undeclared move was."""
        self._stepped: Outcome | Move | None = None
        self._early: list[Button] = []
        """Taps that came before the last one's command had landed."""
        self._overtaken = False
        self._game: OverflowView | None = None
        self.game_changed(())

    def game_changed(self, news: Sequence[News]) -> None:
        was, game = self._game, self._context.view.overflow_under_way
        self._game = game
        if game == was:
            return
        self._overtaken = not self._waiting
        self._stepped, self._corrected, self._resister = None, None, 0
        if game is None or game.tests != self._declined:
            self._declined = None
        if game and not game.tests and any(item.kind == "mode" for item in news):
            self._player = None
        if game and (latest := game.declared or game.last) and latest.move != "resist":
            self._player = latest.player
        if any(item.kind in ("success", "failure") for item in news):
            # The next weight that waits must not sweep this move's result from the screen.
            self._weighed = self._context.status.sensed.suggestion

    def buttons_up(self) -> None:
        """No button is down, so the question may follow the sensor."""
        self._overtaken = False
        weighed = self._context.status.sensed.suggestion
        if weighed != self._weighed:
            self._weighed = weighed
            game = self._context.view.overflow_under_way
            if not (game and self._verdict(game)):
                self._stepped = self._corrected = None
            elif weighed:
                self._context.slides.present([], self._context.now)

    def take(self, gesture: Gesture) -> bool:
        """False leaves the gesture to the dice."""
        if not is_overflow(self._context.mode) or gesture in _STILL_WORK:
            return False
        if gesture.kind != "tap" or self._overtaken:
            # The console changed the question while this button was down.
            self._context.signal_refusal()
        else:
            self._early.extend(gesture.buttons)
            self.catch_up()
        return True

    def catch_up(self) -> None:
        while self._early and not self._waiting:
            self._tap(self._early.pop(0))

    def refused(self) -> None:
        """Taps that counted on the refused command would answer the wrong question."""
        self._early.clear()

    def scene(self, rest: Rest) -> Scene:
        context, game = self._context, self._context.view.overflow_under_way
        if game and (verdict := self._verdict(game)):
            moving = context.status.sensed.moving
            return verdict_scene(verdict, self._answer(verdict), self._grams(verdict), moving, game)
        if game and (invitation := self._invitation(game)):
            return invitation_scene(invitation, self._taker(invitation), game)
        if not is_overflow(context.view.mode):
            return rest
        return resting_scene(context.view.overflow, self._player, context.status.sensed, rest)

    @property
    def asking(self) -> bool:
        game = self._context.view.overflow_under_way
        return bool(game and (self._verdict(game) or self._invitation(game)))

    @property
    def _waiting(self) -> bool:
        kinds = GameCommand | Undo | Redo | IgnoreWeight
        return any(isinstance(sent, kinds) for sent in self._context.in_flight)

    def _invitation(self, game: OverflowView) -> Invitation | None:
        return None if self._declined == game.tests else questions.invitation(game)

    def _taker(self, invitation: Invitation) -> SeenPlayer:
        return invitation.players[self._resister % len(invitation.players)]

    def _verdict(self, game: OverflowView) -> Verdict | None:
        if game.declared:
            return Verdict(seated(game, game.declared.player), game.declared.move, game.overflowed)
        invitation = self._invitation(game)
        moves = questions.guesses(game, self._weighed, invitation) if self._weighed else []
        if not moves:
            return None
        move = self._corrected if self._corrected and self._corrected in moves else moves[0]
        if invitation and move == invitation.move:
            player = self._taker(invitation)
        else:
            able = questions.movers(game, move, invitation)
            player = next(it for it in _in_turn(game, self._player) if it in able)
        return Verdict(player, move, game.overflowed, tuple(it for it in moves if it != move))

    def _fitting(self, verdict: Verdict) -> Suggestion | None:
        weighed = self._weighed
        return weighed if weighed and questions.fits(weighed, verdict.move) else None

    def _grams(self, verdict: Verdict) -> float | None:
        # A wet tray tells of an overflow, but weighs nothing.
        return (weighed.grams or None) if (weighed := self._fitting(verdict)) else None

    def _answer(self, verdict: Verdict) -> Outcome | Move:
        weighed, answers = self._fitting(verdict), verdict.answers
        # A weight that shows nothing amiss leaves the likeliest outcome first.
        sensed = weighed.outcome if weighed and weighed.outcome != "success" else None
        picks = (self._stepped, sensed)
        return next((pick for pick in picks if pick and pick in answers), answers[0])

    def _tap(self, button: Button) -> None:
        context, game = self._context, self._context.view.overflow_under_way
        context.slides.present([], context.now)
        if game is None:
            if button is Button.ADD and is_overflow(context.view.mode):
                self._early.clear()
                new_game(context)
        elif verdict := self._verdict(game):
            self._judge(game, verdict, button)
        elif invitation := self._invitation(game):
            if button is Button.ADD:
                context.send(Declare(player=self._taker(invitation).player, move=invitation.move))
            elif button is Button.CLEAR:
                self._declined = game.tests
            else:
                self._resister += STEPS[button]
        elif button is Button.SCALE:
            self._player = _next_player(game, self._player)
        elif button is not Button.CLEAR:
            key = seated(game, self._player).player
            context.send(Declare(player=key, move="resolve" if button is Button.ADD else "stamina"))

    def _judge(self, game: OverflowView, verdict: Verdict, button: Button) -> None:
        answer, answers = self._answer(verdict), verdict.answers
        if button is Button.ADD:
            if outcome := next((it for it in verdict.outcomes if it == answer), None):
                self._context.send(verdict.command(outcome, self._grams(verdict)))
            else:
                self._corrected = next(it for it in verdict.other_moves if it == answer)
                self._stepped = None
        elif button is Button.CLEAR:
            self._stepped = self._corrected = None
            self._context.send(Withdraw() if game.declared else IgnoreWeight())
        elif button is Button.SCALE or game.declared:
            self._stepped = answers[(answers.index(answer) + STEPS[button]) % len(answers)]
        elif verdict.move in ("resist", "reclaim"):
            self._resister += 1
        else:
            self._player = _next_player(game, verdict.player.player)


def _in_turn(game: OverflowView, key: str | None) -> tuple[SeenPlayer, ...]:
    """Every player, beginning with this one."""
    place = game.players.index(seated(game, key))
    return game.players[place:] + game.players[:place]


def _next_player(game: OverflowView, key: str | None) -> str:
    return _in_turn(game, key)[1 % len(game.players)].player
