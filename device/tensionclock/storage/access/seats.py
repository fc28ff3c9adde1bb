"""Players' phones: which character each plays, and the little that it may do."""

import secrets
from collections.abc import Callable

from msgspec import Struct, structs

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import D6
from tensionclock.rules.party.breaks import AnswerBreak, AskBreak, DropAsk
from tensionclock.rules.party.interludes import PickActivity
from tensionclock.rules.play import play
from tensionclock.rules.ready.experience import ReadyExperience, SpendExperience
from tensionclock.rules.ready.points import AskConsent, Consent, ReadyPoints, SpendPoints
from tensionclock.storage.access.pairing_requests import CODES
from tensionclock.storage.database import Write
from tensionclock.storage.journal import Campaign, Contents
from tensionclock.storage.key_value import KeyValueStore

MOST_CLAIMS = 60

SeatCommand = (
    ReadyPoints
    | SpendPoints
    | ReadyExperience
    | SpendExperience
    | AskConsent
    | Consent
    | AskBreak
    | DropAsk
    | AnswerBreak
    | PickActivity
)


class Unseated(Refused):
    def __init__(self) -> None:
        super().__init__("no_seat", "This phone has no seat. Claim a character first.")


class NotYours(Refused):
    def __init__(self) -> None:
        super().__init__("not_yours", "A seat plays only its own character. Ask the GM.")


class Seat(Struct, frozen=True):
    id: str
    character: str
    name: str
    """The player's, or empty."""


class Claim(Seat, frozen=True):
    code: str


class SavedSeat(Struct, frozen=True):
    """A seat as it is saved. A phone, known by its token's digest, has one in each campaign."""

    campaign: int
    phone: str
    seat: Seat


class Seats:
    """Those of the open campaign, unless a method says otherwise. A restart forgets claims."""

    def __init__(self, contents: Contents, campaign: Callable[[], Campaign]) -> None:
        self._campaign = campaign
        self._places = KeyValueStore(contents, "seat", SavedSeat)
        self._claims: dict[str, tuple[int, Claim]] = {}

    def rewrite(self) -> list[Write]:
        return self._places.rewrite()

    def _in_play(self, campaign: int, key: str) -> bool:
        now = self._campaign()
        character = now.game.ready.characters.get(key)
        return campaign == now.id and character is not None and character.side == "party"

    @property
    def seated(self) -> dict[str, Seat]:
        """By phone, oldest first."""
        places = self._places.values()
        return {it.phone: it.seat for it in places if self._in_play(it.campaign, it.seat.character)}

    @property
    def waiting(self) -> dict[str, Claim]:
        """By phone, oldest first."""
        return {
            phone: claim
            for phone, (campaign, claim) in self._claims.items()
            if self._in_play(campaign, claim.character)
        }

    def knows(self, phone: str) -> bool:
        """In any campaign."""
        return phone in self._claims or any(it.phone == phone for it in self._places.values())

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
        if phone not in self._claims and len(self._claims) >= MOST_CLAIMS:
            raise Refused("too_many", "Too many phones are waiting. Ask again in a few minutes.")
        used = {claim.code for _, claim in self._claims.values()}
        while (code := str(secrets.choice(CODES))) in used:
            pass
        # A new id, so that the GM never approves something other than what the console showed.
        claim = Claim(secrets.token_hex(8), character, name, before.code if before else code)
        self._claims[phone] = (campaign, claim)
        return claim

    def lapse(self, id: str) -> list[Write]:
        return self._drop(lambda _, seat: isinstance(seat, Claim) and seat.id == id)

    def approve(self, id: str) -> list[Write]:
        for phone, claim in self.waiting.items():
            if claim.id == id:
                campaign, seat = self._campaign().id, Seat(id, claim.character, claim.name)
                writes = self.leave(phone)
                old = [it.id for it in self.seated.values() if it.character == seat.character]
                writes += map(self._places.remove, old)
                return [*writes, self._places.put(id, SavedSeat(campaign, phone, seat))]
        raise Refused("no_such_claim", "That claim is gone. Have the player ask again.")

    def free(self, id: str) -> list[Write]:
        if all(it.id != id for it in (*self.seated.values(), *self.waiting.values())):
            raise Refused("no_such_seat", "That seat or claim is gone. Look at the list again.")
        return self._drop(lambda _, seat: seat.id == id)

    def leave(self, phone: str) -> list[Write]:
        self._claims.pop(phone, None)
        own = (self._campaign().id, phone)
        ids = [id for id, it in self._places.items() if (it.campaign, it.phone) == own]
        return [self._places.remove(id) for id in ids]

    def forget_character(self, character: str) -> list[Write]:
        gone = (self._campaign().id, character)
        return self._drop(lambda campaign, seat: (campaign, seat.character) == gone)

    def forget_campaign(self, number: int) -> list[Write]:
        return self._drop(lambda campaign, _: campaign == number)

    def _drop(self, goes: Callable[[int, Seat], bool]) -> list[Write]:
        self._claims = {phone: it for phone, it in self._claims.items() if not goes(*it)}
        ids = [id for id, it in self._places.items() if goes(it.campaign, it.seat)]
        return [self._places.remove(id) for id in ids]

    def admit(self, id: str, command: GameCommand) -> None:
        """Refuse all but a seat's own commands for its own character."""
        seat = next((it for it in self.seated.values() if it.id == id), None)
        if seat is None:
            raise Unseated
        if not isinstance(command, SeatCommand):
            raise NotYours
        # A lucky break is offered to the whole party, so its answer names nobody.
        if not isinstance(command, AnswerBreak) and command.character != seat.character:
            raise NotYours

    def refuse_the_unseen(self, command: GameCommand, dice: D6) -> None:
        """Naming something hidden gets the refusal that a game without it would give."""
        game = self._campaign().game
        ready = game.ready
        characters = {key: it for key, it in ready.characters.items() if it.shown}
        groups = {key: it for key, it in ready.groups.items() if ready.shown(*it.members)}
        named = (
            (getattr(command, "group", None), groups),
            (getattr(command, "spender", None), characters),
        )
        if any(key is not None and key not in seen for key, seen in named):
            public = structs.replace(ready, characters=characters, groups=groups)
            play(structs.replace(game, ready=public), command, dice)
            raise NotYours
