"""A whole table of With a Vengeance."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Self

from odds.errors import ImpossiblePosition, OddsError, quoted
from odds.reading.inputs import set_fields
from odds.table import table
from odds.table.table import BustOdds, WaitingCard
from odds.vengeance.game.player import Player
from odds.vengeance.rules.cards import FLIP_FOUR, JUST_ONE_MORE, NUMBER_VALUES
from odds.vengeance.rules.draws import busts
from odds.vengeance.rules.rulebook import RULEBOOK


@dataclass(frozen=True, slots=True, init=False)
class Table(table.Table):
    """The players in seat order, and where the other cards are. docs/flip7-game.md has the fields.

    `action_card` is a modifier or an action that I have drawn and must play.
    """

    players: tuple[Player, ...]
    brutal: bool = field()

    player_type, rulebook = Player, RULEBOOK

    def _set_brutal(self, brutal: bool) -> None:
        set_fields(self, brutal=brutal)

    def _check(self) -> None:
        if (card := self.action_card) in NUMBER_VALUES:
            raise OddsError("action_card", f"must be a modifier or an action, not {quoted(card)}")
        if card and self.players[self.my_seat].status == "left":
            raise ImpossiblePosition("action_card", f"seat {self.my_seat} has left the game")
        for seat, player in enumerate(self.players):
            if player.score and not self.brutal:
                raise ImpossiblePosition(f"players.{seat}.score", "is below 0 only in Brutal Mode")

    def drawing_seat(self) -> int | None:
        drawing = [seat for seat, player in enumerate(self.players) if player.forced_draws]
        if len(drawing) + bool(self.action_card) > 1:
            detail = "one seat draws at a time, and no card is played until it has"
            raise ImpossiblePosition(f"players.{drawing[-1]}.forced_draws", detail)
        return drawing[0] if drawing else None

    def waiting_cards(self) -> Iterator[WaitingCard]:
        if self.action_card:
            yield WaitingCard(self.action_card, "action_card", self.my_seat)
        if (seat := self.drawing_seat()) is not None:
            player = self.players[seat]
            if player.forced_draws > 1 or not player.stay_pending:
                yield WaitingCard(FLIP_FOUR, f"players.{seat}.forced_draws", seat, seat)
        for seat, player in enumerate(self.players):
            if player.stay_pending:
                yield WaitingCard(JUST_ONE_MORE, f"players.{seat}.stay_pending", seat, seat)

    def as_turn_of(self, seat: int) -> Self | None:
        """There is no advice in the middle of an action, except that draws must be made."""
        if self.has_flip7:
            return None
        if self.players[seat].forced_draws:
            return replace(self, me="all")
        if self.players[seat].status != "active" or any(self.waiting_cards()):
            return None
        return replace(self, me="all", turn=seat)

    def bust_odds(self, seat: int) -> BustOdds:
        player, pile = self.players[seat], self.next_cards
        if not pile or player.status not in ("active", "stayed"):
            return BustOdds()
        duplicates = sum(copies for card, copies in pile.items() if busts(player.hand, card))
        return BustOdds(Fraction(duplicates, pile.size))
