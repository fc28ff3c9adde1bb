"""What the panel is told besides the player view."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from tensionclock.engine.commands import Device
from tensionclock.engine.sensed import Sensed
from tensionclock.rules.dice import Roll
from tensionclock.rules.effects import from_preset
from tensionclock.rules.game import Complication, Counts, Expired, Game, Place, Preset, RealDice
from tensionclock.rules.kept_news import kept_news
from tensionclock.rules.places import all_places, where
from tensionclock.rules.time_left import gm_words, on_last_die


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
    fresh: Complication | None = None
    """The newest of those, if the latest command that rolled brought it."""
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


def _is_fresh(game: Game, hit: Complication) -> bool:
    return hit.roll == game.last_roll if game.hits_before is None else hit.id > game.hits_before


def peek(game: Game) -> Peek:
    hidden = (it for it in game.effects.values() if it.hidden)
    return Peek(
        game.last_roll,
        game.pending,
        next((it for it in game.pending[-1:] if _is_fresh(game, it)), None),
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
    lasts_one_die: Callable[[Preset, Counts | None], bool]


def scene_choices(game: Game) -> SceneChoices:
    running = {key: it.name for key, it in game.effects.items() if not it.hidden}

    def lasts_one_die(preset: Preset, counts: Counts | None) -> bool:
        return game.scale is not None and on_last_die(game, from_preset(game, preset, counts))

    return SceneChoices(game.presets, running, all_places(game), lasts_one_die)
