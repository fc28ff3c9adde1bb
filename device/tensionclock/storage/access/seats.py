"""Players' phones, and which character each plays."""

import secrets
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from tensionclock.rules.command import Refused
from tensionclock.storage.access.tokens import new_code
from tensionclock.storage.journal import Campaign, Contents
from tensionclock.storage.key_value import KeyValueStore

MAX_CLAIMS = 60
MAX_ENDINGS = 200

SeatEnding = Literal["refused", "lapsed", "freed", "replaced", "removed"]
"""How a phone lost its claim or its seat. It was `removed` along with the character."""


class Seat(Struct, frozen=True):
    """A phone's right to play one character."""

    id: str
    character: str
    name: str
    """The player's, or empty."""


class Claim(Seat, frozen=True):
    """A request for a seat, which waits for the GM."""

    code: str


class SavedSeat(Struct, frozen=True):
    """A seat as it is saved. A phone, known by its token's digest, has one in each campaign."""

    campaign: int
    phone: str
    seat: Seat


class Seats:
    """Seats and claims: the open campaign's, unless noted. Claims and endings are not saved."""

    def __init__(self, contents: Contents, campaign: Callable[[], Campaign]) -> None:
        self._campaign = campaign
        self.store = KeyValueStore(contents, "seat", SavedSeat)
        self._claims: dict[str, tuple[int, Claim]] = {}
        self._endings: dict[tuple[int, str], SeatEnding] = {}

    def _in_play(self, campaign: int, key: str) -> bool:
        now = self._campaign()
        character = now.game.ready.characters.get(key)
        return campaign == now.id and character is not None and character.side == "party"

    @property
    def seated(self) -> dict[str, Seat]:
        """By phone, oldest first."""
        saved = self.store.values()
        return {it.phone: it.seat for it in saved if self._in_play(it.campaign, it.seat.character)}

    @property
    def waiting(self) -> dict[str, Claim]:
        """By phone, oldest first."""
        return {
            phone: claim
            for phone, (campaign, claim) in self._claims.items()
            if self._in_play(campaign, claim.character)
        }

    def ending(self, phone: str) -> SeatEnding | None:
        """Kept until the phone leaves or claims again, since it may be asleep meanwhile."""
        return self._endings.get((self._campaign().id, phone))

    def knows(self, phone: str) -> bool:
        """In any campaign."""
        seated, told = (it.phone for it in self.store.values()), (it for _, it in self._endings)
        return phone in (*self._claims, *seated, *told)

    def claim(self, phone: str, character: str, name: str) -> Claim | None:
        """Gives None if the phone has that seat already."""
        campaign = self._campaign().id
        if not self._in_play(campaign, character):
            raise Refused("not_found", "The party has no such character. Pick one from the list.")
        if seat := self.seated.get(phone):
            if seat.character == character:
                return None
            raise Refused("seated", "This phone has a seat. Leave it first.")
        before = self.waiting.get(phone)
        if phone not in self._claims and len(self._claims) >= MAX_CLAIMS:
            raise Refused("too_many", "Too many phones are waiting. Ask again in a few minutes.")
        code = new_code({claim.code for _, claim in self._claims.values()})
        # A new id, so that the GM never approves something other than what the console showed.
        claim = Claim(secrets.token_hex(8), character, name, before.code if before else code)
        self._claims[phone] = (campaign, claim)
        self._endings.pop((campaign, phone), None)
        return claim

    def lapse(self, id: str) -> None:
        self._drop(lambda _, seat: isinstance(seat, Claim) and seat.id == id, "lapsed")

    def approve(self, id: str) -> None:
        phone = next((phone for phone, claim in self.waiting.items() if claim.id == id), None)
        if phone is None:
            raise Refused("no_such_claim", "That claim is gone. Have the player ask again.")
        campaign, claim = self._claims[phone]
        self.leave(phone)
        old = [it.id for it in self.seated.values() if it.character == claim.character]
        self._drop(lambda _, seat: seat.id in old, "replaced")
        self.store[id] = SavedSeat(campaign, phone, Seat(id, claim.character, claim.name))

    def free(self, id: str) -> None:
        if all(it.id != id for it in (*self.seated.values(), *self.waiting.values())):
            raise Refused("no_such_seat", "That seat or claim is gone. Look at the list again.")
        self._drop(lambda _, seat: seat.id == id, "freed" if id in self.store else "refused")

    def leave(self, phone: str) -> None:
        self._claims.pop(phone, None)
        own = (self._campaign().id, phone)
        self._endings.pop(own, None)
        for id in [id for id, it in self.store.items() if (it.campaign, it.phone) == own]:
            del self.store[id]

    def forget_character(self, character: str) -> None:
        gone = (self._campaign().id, character)
        self._drop(lambda campaign, seat: (campaign, seat.character) == gone, "removed")

    def forget_campaign(self, number: int) -> None:
        self._drop(lambda campaign, _: campaign == number, "removed")
        # A later campaign may be given this number.
        self._endings = {key: it for key, it in self._endings.items() if key[0] != number}

    def _drop(self, goes: Callable[[int, Seat], bool], ending: SeatEnding) -> None:
        for phone in [phone for phone, it in self._claims.items() if goes(*it)]:
            campaign, _ = self._claims.pop(phone)
            self._endings[campaign, phone] = ending
        for saved in [it for it in self.store.values() if goes(it.campaign, it.seat)]:
            del self.store[saved.seat.id]
            self._endings[saved.campaign, saved.phone] = ending
        self._endings = dict([*self._endings.items()][-MAX_ENDINGS:])
