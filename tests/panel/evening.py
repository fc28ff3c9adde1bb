"""A panel wired to the real rules, in virtual time, with commits as slow as a test likes."""

from collections import deque

from msgspec.structs import asdict, replace

from tensionclock.engine.commands import Device, SetDevice, Undo
from tensionclock.engine.views.box import BoxStatus, peek, scene_choices
from tensionclock.engine.views.player import player_view
from tensionclock.panel.panel import Panel
from tensionclock.rules.command import Command, GameCommand, Refused
from tensionclock.rules.events import News
from tensionclock.rules.game import Game
from tensionclock.rules.play import play
from tensionclock.signals import Button, Cue

ADD, ROLL, CLEAR, SCALE = Button


class Evening:
    def __init__(self, *setup, face=4, commit=0.0, down=(), recap=False, **device):
        self.face, self.commit, self.now = face, commit, 1000.0
        self.game = Game()
        for command in setup:
            self.game = play(self.game, command, self).game
        self.pins = set(down)
        self.status = BoxStatus(Device(**device), "Saltmarsh", ("Saltmarsh", "campaign 3"))
        self.sent, self.cues, self.others, self.trace, self.history = [], [], [], [], []
        self.queue = deque()
        self.panel = Panel(
            player_view(self.game),
            self.status,
            peek=lambda: peek(self.game),
            choices=lambda: scene_choices(self.game),
            is_down=self.pins.__contains__,
            lockout=0.02,
            recap=recap,
            now=self.now,
        )

    def roll(self, count):
        return (self.face,) * count

    @property
    def scene(self):
        return self.panel.picture(self.now).scene

    @property
    def heard(self):
        return [cue for _, cue in self.cues]

    def pump(self):
        while True:
            for action in self.panel.drain():
                if isinstance(action, Cue):
                    self.cues.append((self.now, action))
                elif isinstance(action, Command):
                    self.sent.append(action)
                    start = self.queue[-1][0] if self.queue else self.now
                    self.queue.append((start + self.commit, action))
                else:
                    self.others.append(action)
            if not self.queue or self.queue[0][0] > self.now:
                break
            command = self.queue.popleft()[1]
            try:
                self._run(command)
            except Refused as refusal:
                self.panel.refused(refusal, self.now)
            self.panel.answered(command, self.now)
        self.trace.append((self.now, self.panel.ring(self.now), self.panel.picture(self.now)))

    def phone(self, command):
        self._run(command)
        self.pump()

    def set_status(self, **changes):
        self.status = replace(self.status, **changes)
        self.panel.show_status(self.status, self.now)

    def _run(self, command):
        news = ()
        if isinstance(command, GameCommand):
            outcome = play(self.game, command, self)
            if news := outcome.news:
                self.history.append((self.game, command.label))
            self.game = outcome.game
        elif isinstance(command, Undo) and self.history:
            self.game, label = self.history.pop()
            news = [News("undo", f"Undid: {label}", detail=label)]
        elif isinstance(command, SetDevice):
            given = {key: value for key, value in asdict(command).items() if value is not None}
            self.set_status(device=replace(self.status.device, **given))
        if news:
            self.panel.show(player_view(self.game), news, self.now)
        self.panel.secrets_changed(self.now)

    def wait(self, seconds):
        """Ticks only when the panel asks, so a forgotten timer fails its test."""
        end = self.now + seconds
        while True:
            wake = self.panel.next_wake(self.now)
            assert wake is None or wake > self.now, "the panel would spin"
            due = [wake, self.queue[0][0] if self.queue else None]
            soonest = min((moment for moment in due if moment is not None), default=None)
            if soonest is None or soonest > end:
                break
            self.now = soonest
            self.panel.tick(self.now)
            self.pump()
        self.now = end

    def edge(self, button, down, then=0.0):
        (self.pins.add if down else self.pins.discard)(button)
        self.panel.edge(button, down, self.now)
        self.pump()
        self.wait(then)

    def press(self, button, seconds):
        self.edge(button, True, seconds)
        self.edge(button, False, 0.05)

    def tap(self, *buttons):
        for button in buttons:
            self.press(button, 0.06)

    def hold(self, button):
        self.press(button, 1.1)

    def chord(self, *buttons):
        for down in (True, False):
            for button in buttons:
                self.edge(button, down, 0.03)

    def choose(self, *labels):
        for label in labels:
            for _ in range(self.scene.options.index(label) - self.scene.picked):
                self.tap(SCALE)
            for _ in range(self.scene.picked - self.scene.options.index(label)):
                self.tap(ROLL)
            self.tap(ADD)

    def menu(self, *labels):
        self.hold(SCALE)
        self.choose(*labels)

    def scenes_since(self, moment):
        return [picture.scene for at, _, picture in self.trace if at >= moment]
