"""Party Tension in the views. Its one secret is a hidden bar's size."""

from msgspec import Struct

from tensionclock.rules.party.state import BarSide, Interlude, Party
from tensionclock.rules.viewing import view_of


class SeenBar(Struct, frozen=True):
    """A bar in the views. Players get no `size` while it is hidden."""

    bar: str
    name: str
    side: BarSide
    marked: int
    size: int | None
    size_hidden: bool
    full: bool


class SeenOffer(Struct, frozen=True):
    """A lucky break on offer, in the views."""

    offer: str
    text: str
    price: int
    bonus_dice: int


class SeenArtefact(Struct, frozen=True):
    """An artefact, in the views."""

    artefact: str
    name: str
    charges: int
    most: int


class PartyView(Struct, frozen=True):
    """Party Tension, in the views."""

    on: bool
    tension: int
    bars: tuple[SeenBar, ...]
    offers: tuple[SeenOffer, ...]
    artefacts: tuple[SeenArtefact, ...]
    asks: dict[str, str]
    bonus_dice: int
    interlude: Interlude | None
    reasons: tuple[str, ...]
    activities: tuple[str, ...]


def party_view(party: Party, *, secrets: bool) -> PartyView:
    bars = tuple(
        view_of(SeenBar, it, bar=key, size=it.size if secrets or not it.size_hidden else None)
        for key, it in party.bars.items()
    )
    offers = tuple(view_of(SeenOffer, it, offer=key) for key, it in party.offers.items())
    held = tuple(view_of(SeenArtefact, it, artefact=key) for key, it in party.artefacts.items())
    return view_of(PartyView, party, bars=bars, offers=offers, artefacts=held)
