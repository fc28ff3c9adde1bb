"""Starting and ending a game of Overflow."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events, Kind, public
from tensionclock.rules.game import MODE_NAMES, Game, Mode
from tensionclock.rules.keyed import claim
from tensionclock.rules.overflow.moves import in_play
from tensionclock.rules.overflow.state import ENDINGS, Bowls, Ending, Overflow, Player
from tensionclock.rules.pool import require_no_throw
from tensionclock.rules.words import Key, Name, counted

MAX_PLAYERS = 12
MAX_STONES = 99
_KINDS: dict[Ending | None, Kind] = {
    "sank": "ending_sank",
    "overflowed": "ending_overflowed",
    "both": "ending_both",
    None: "ending_neither",
}


class Entrant(Struct, frozen=True, forbid_unknown_fields=True):
    """A player at the start of a game of Overflow."""

    player: Key
    name: Name
    stones: Annotated[int, Meta(ge=0, le=MAX_STONES)]
    bet: Annotated[int, Meta(ge=1, le=MAX_STONES)] | None = None


class StartOverflow(GameCommand, frozen=True, tag="start_overflow"):
    """Start Overflow afresh. With a `bet` for each player, each has their own bowls."""

    label = "start Overflow"
    mode: ClassVar[Mode] = "overflow"
    players: Annotated[tuple[Entrant, ...], Meta(min_length=1, max_length=MAX_PLAYERS)]
    bowls: Bowls | None = None
    """Left out, the last game's bowls are used."""

    def __post_init__(self) -> None:
        if len({entrant.bet is None for entrant in self.players}) > 1:
            raise ValueError("Give every player a `bet`, or none")

    def play(self, game: Game, dice: Dice) -> Events:
        require_no_throw(game)
        players: dict[str, Player] = {}
        for entrant in self.players:
            claim(players, entrant.player, "player", MAX_PLAYERS)
            name, stones, bet = entrant.name, entrant.stones, entrant.bet
            if bet and bet > stones:
                has = f"{name} has {counted(stones, 'stone')}"
                raise Refused("bet_too_high", f"{has}, and cannot bet on {bet}. Lower the bet.")
            players[entrant.player] = Player(name, stones, broken=not stones, bet=bet, dealt=stones)
        bowls = self.bowls or (game.overflow.bowls if game.overflow else Bowls())
        game.switch_to(self.mode)
        game.overflow = Overflow(players, bowls, variant=self.players[0].bet is not None)
        name, detail = MODE_NAMES[self.mode], counted(len(players), "player")
        yield public("mode", f"{name}: {detail}", name=name, detail=detail)


class SetBowls(GameCommand, frozen=True, tag="set_bowls"):
    """Correct what the gauges count against, in mid-game."""

    label = "change the bowls"
    bowls: Bowls

    def play(self, game: Game, dice: Dice) -> Events:
        in_play(game).bowls = self.bowls
        yield public("settings", "The bowls changed")


class EndOverflow(GameCommand, frozen=True, tag="end_overflow"):
    """The Referee ends the game, which fixes its ending. A bet that is still open is lost."""

    label = "end Overflow"

    def play(self, game: Game, dice: Dice) -> Events:
        overflow = in_play(game)
        overflow.ended = True
        overflow.declared = overflow.resistible = overflow.reclaimer = None
        for player in overflow.players.values():
            if player.settle_bet(ended=True):
                yield public("bet", f"{player.name} loses the bet")
        yield public(_KINDS[overflow.ending], ENDINGS[overflow.ending])
