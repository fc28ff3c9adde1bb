"""What the panel is told besides the player view."""

from collections.abc import Sequence

from msgspec import Struct

from tensionclock.engine.commands import Device
from tensionclock.engine.sensed import Sensed
from tensionclock.rules.dice import Roll
from tensionclock.rules.game import Complication, Expired, Game, Place, Preset, RealDice
from tensionclock.rules.kept_news import kept_news
from tensionclock.rules.places import all_places, where
from tensionclock.rules.time_left import gm_words


class BoxStatus(Struct, frozen=True):
    """Facts about the box. No secret can move any of them."""

    device: Device
    campaign: str
    campaigns: tuple[str, ...]
    saving: bool = True
    sensed: Sensed = Sensed()
    real_dice: RealDice = "off"
    paired: bool = False
    """Some device can act as the GM's console."""


class Peek(Struct, frozen=True):
    """The one way in which a secret reaches the screen and the GM's lamp."""

    last_roll: Roll | None = None
    pending: Sequence[Complication] = ()
    dismissed: Complication | None = None
    revealed: Complication | None = None
    just_revealed: bool = False
    """There has been no roll since."""
    expired: Sequence[Expired] = ()
    hidden: tuple[str, ...] = ()
    """A line for each hidden effect."""
    where: str | None = None

    @property
    def waiting(self) -> bool:
        """Whether the GM's lamp is lit."""
        return bool(self.pending or self.expired)


def peek(game: Game) -> Peek:
    hidden = (it for it in game.effects.values() if it.hidden)
    return Peek(
        game.last_roll,
        game.pending,
        game.dismissed[-1] if game.dismissed else None,
        game.last_revealed,
        any(it.news.kind == "reveal" for it in kept_news(game)),
        game.expired,
        tuple(f"{it.name}: {gm_words(game, it)}" for it in hidden),
        where(game),
    )


class SceneChoices(Struct, frozen=True):
    """What the scene list offers. Nothing in it tells where the party is."""

    presets: dict[str, Preset]
    running: dict[str, str]
    """The names of the effects that players know of, by key."""
    places: dict[str, Place]


def scene_choices(game: Game) -> SceneChoices:
    running = {key: it.name for key, it in game.effects.items() if not it.hidden}
    return SceneChoices(game.presets, running, all_places(game))
