"""What the GM may know."""

from msgspec import Struct

from tensionclock.engine.commands import Device
from tensionclock.engine.sensed import Sensed
from tensionclock.engine.views.box import BoxStatus
from tensionclock.engine.views.player import CommonView, common_fields
from tensionclock.rules import telling_time
from tensionclock.rules.dice import Draw, Roll
from tensionclock.rules.effects import effect_key
from tensionclock.rules.game import (
    Calendar,
    Complication,
    Counts,
    Effect,
    Expired,
    Game,
    Options,
    Place,
    Preset,
    Watches,
)
from tensionclock.rules.places import present_place, table_in_use, where
from tensionclock.rules.time_left import gm_words, on_last_die, players_words
from tensionclock.rules.viewing import view_of
from tensionclock.storage.access.pairings import Pairing
from tensionclock.storage.access.seats import Claim, Seat
from tensionclock.storage.library import Listing
from tensionclock.storage.saves import Saves


class GmEffect(Struct, frozen=True):
    """An effect, with its exact time left."""

    effect: str
    name: str
    words: str
    """What players are told, or would be if it were not hidden."""
    hours_left: int
    """Rounded up."""
    minutes_left: int
    exact_words: str
    counts: Counts
    hidden: bool
    light: bool
    last_die: bool
    preset: str | None
    """The preset that would start it afresh."""


class GmView(CommonView, frozen=True):
    """The game with its secrets, and the state of the box."""

    last_roll: Roll | None
    effects: tuple[GmEffect, ...]
    presets: dict[str, Preset]
    expired: tuple[Expired, ...]
    pending: tuple[Complication, ...]
    dismissed: Complication | None
    """What `bring_back` would make pending again."""
    last_revealed: Complication | None
    last_draw: Draw | None
    """The result of the latest `draw_table`."""
    note: str
    moment: str
    today: telling_time.Date
    delve_hours: int
    options: Options
    watch_sets: dict[str, Watches]
    calendar: Calendar
    library: tuple[Listing, ...]
    scale_tables: dict[str, str | None]
    places: dict[str, Place]
    """The GM's own."""
    place: str | None
    """The place that applies on the present scale."""
    where: str | None
    """That place, or else the built-in one whose table is in use."""
    table: str | None
    """The table that a hit would draw from now."""
    undo: str | None
    """What `undo` would take back."""
    redo: str | None
    campaigns: tuple[str, ...]
    campaign_id: int
    """The open campaign's number on this box, which a new name does not change."""
    pairings: tuple[Pairing, ...]
    seats: tuple[Seat, ...]
    claims: tuple[Claim, ...]
    device: Device
    sensed: Sensed
    saved: bool
    notice: str


def _effect(game: Game, key: str, effect: Effect) -> GmEffect:
    return view_of(
        GmEffect,
        effect,
        effect=key,
        words=players_words(game, effect),
        hours_left=-(-effect.minutes_left // 60),
        exact_words=gm_words(game, effect),
        preset=next((it for it in game.presets if effect_key(it) == key), None),
        last_die=on_last_die(game, effect),
    )


def gm_view(saves: Saves, status: BoxStatus) -> GmView:
    game, history = saves.campaign.game, saves.campaign.history
    undo, redo = history.to_undo(), history.to_redo()
    return view_of(
        GmView,
        game,
        **common_fields(game, status.campaign, status.sensed.brimming, secrets=True),
        effects=tuple(_effect(game, key, it) for key, it in game.effects.items()),
        expired=tuple(game.expired),
        dismissed=game.dismissed[-1] if game.dismissed else None,
        place=present_place(game),
        where=where(game),
        pending=tuple(game.pending),
        moment=telling_time.moment(game),
        today=telling_time.date(game),
        library=saves.library.listing,
        table=table_in_use(game),
        undo=undo[0].label if undo else None,
        redo=redo[0].label if redo else None,
        campaigns=status.campaigns,
        campaign_id=saves.campaign.id,
        pairings=saves.pairings.all,
        seats=tuple(saves.seats.seated.values()),
        claims=tuple(saves.seats.waiting.values()),
        device=status.device,
        sensed=status.sensed,
        saved=status.saving,
        notice=saves.notice,
    )
