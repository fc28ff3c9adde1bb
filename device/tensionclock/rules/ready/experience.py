"""Experience pools: each is tied to an aspect, outlasts conflicts, and has no cap."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules.command import GameCommand
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events, public
from tensionclock.rules.game import Game
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.ready.characters import if_shown
from tensionclock.rules.ready.points import require_points, same_word
from tensionclock.rules.words import Key, KnownName, Name

MAX_ASPECTS = 20

Experience = Annotated[int, Meta(ge=1, le=1_000_000)]


class AwardExperience(GameCommand, frozen=True, tag="award_experience"):
    """Add to a character's total of experience."""

    label = "award experience"
    character: Key
    amount: Experience = 1

    def play(self, game: Game, dice: Dice) -> Events:
        character = find(game.ready.characters, self.character, "character")
        character.experience += self.amount
        game.ready.ledger.granted += self.amount
        words = f"{character.name} earns {self.amount} experience"
        yield if_shown(game.ready, character.shown, public("ready", words, self.amount))


class ReadyExperience(GameCommand, frozen=True, tag="ready_experience"):
    """At any time, move experience from the total to the pool for one aspect."""

    label = "ready experience"
    from_seat = True
    character: Key
    aspect: Name
    amount: Experience = 1

    def play(self, game: Game, dice: Dice) -> Events:
        character = find(game.ready.characters, self.character, "character")
        require_points(character.experience, self.amount, f"{character.name}'s experience")
        aspect = same_word(character.aspects, self.aspect)
        if aspect not in character.aspects:
            claim(character.aspects, aspect, "experience pool", MAX_ASPECTS)
        character.experience -= self.amount
        character.aspects[aspect] = character.aspects.get(aspect, 0) + self.amount
        words = f"{character.name} readies {self.amount} experience for {aspect}"
        yield if_shown(game.ready, character.shown, public("ready", words, self.amount))


class SpendExperience(GameCommand, frozen=True, tag="spend_experience"):
    """Spend readied experience on the aspect that it was readied for."""

    label = "spend experience"
    from_seat = True
    character: Key
    aspect: KnownName
    amount: Experience = 1

    def play(self, game: Game, dice: Dice) -> Events:
        character = find(game.ready.characters, self.character, "character")
        aspect = same_word(character.aspects, self.aspect)
        require_points(character.aspects.get(aspect, 0), self.amount, f"The {aspect} pool")
        character.aspects[aspect] -= self.amount
        if not character.aspects[aspect]:
            del character.aspects[aspect]
        game.ready.ledger.spent += self.amount
        words = f"{character.name} spends {self.amount} experience on {aspect}"
        event = public("spend", words, self.amount, name=character.name)
        yield if_shown(game.ready, character.shown, event)
