"""Party Tension in the views. Its one secret is a hidden bar's size."""

from msgspec import Struct

from tensionclock.rules.party.state import BarSide, Interlude, Party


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
    def bar(key: str) -> SeenBar:
        it = party.bars[key]
        size = it.size if secrets or not it.size_hidden else None
        return SeenBar(key, it.name, it.side, it.marked, size, it.size_hidden, it.full)

    return PartyView(
        party.on,
        party.tension,
        tuple(map(bar, party.bars)),
        tuple(SeenOffer(key, it.text, it.price, it.bonus_dice) for key, it in party.offers.items()),
        tuple(
            SeenArtefact(key, it.name, it.charges, it.most) for key, it in party.artefacts.items()
        ),
        party.asks,
        party.bonus_dice,
        party.interlude,
        party.reasons,
        party.activities,
    )
