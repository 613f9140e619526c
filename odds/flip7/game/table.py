"""A whole table of Flip 7."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from odds.cards import Cards
from odds.errors import ImpossiblePosition, OddsError, quoted
from odds.flip7.bust import bust_chance
from odds.flip7.game.player import Player
from odds.flip7.rules.cards import (
    ACTIONS,
    FLIP_THREE,
    FLIP_THREE_DRAWS,
    FREEZE,
    SECOND_CHANCE,
)
from odds.flip7.rules.rulebook import RULEBOOK
from odds.flip7.rules.scoring import top_score
from odds.table import table
from odds.table.player import SCORE_OR_TOTAL
from odds.table.table import BustOdds, WaitingCard

_STAND_IN = "An active seat with only a score holds common numbers that add up to it."


@dataclass(frozen=True, slots=True, init=False)
class Table(table.Table):
    """The players in seat order, and where the other cards are. docs/flip7-game.md has the fields.

    `action_card` is a Freeze, a Flip Three or a spare Second Chance that I must aim.
    """

    players: tuple[Player, ...]

    player_type, rulebook = Player, RULEBOOK

    def _set_brutal(self, brutal: bool) -> None:
        if brutal:
            raise OddsError("brutal", "Brutal Mode belongs to With a Vengeance")

    def _check(self) -> None:
        for seat, player in enumerate(self.players):
            if player.score and player.score > (
                most := top_score(self.deck_count, self.rules.bonus)
            ):
                decks = "one deck gives" if self.deck_count == 1 else "two decks give"
                cause = f"is {player.score}, but {decks} at most {most} in a round"
                raise ImpossiblePosition(f"players.{seat}.score", f"{cause}; {SCORE_OR_TOTAL}")
        mine = self.players[self.my_seat]
        if self.me != "all" and mine.is_unrecorded:
            raise OddsError(
                f"players.{self.me}.hand", "your own seat needs its cards, not just a score"
            )
        if self.action_card not in (None, *ACTIONS):
            detail = f"must be one of {', '.join(ACTIONS)}, not {quoted(self.action_card)}"
            raise OddsError("action_card", detail)
        if self.action_card and mine.status != "active":
            self._check_aiming_after_a_bust(mine)

    def _check_aiming_after_a_bust(self, mine: Player) -> None:
        detail = f"only an active player aims one, and seat {self.my_seat} is {mine.status}"
        if mine.status != "busted" or self.action_card == SECOND_CHANCE:
            raise ImpossiblePosition("action_card", detail)
        if self.rules.after_bust != "aim":
            hint = "if your table lets it aim, set rules.after_bust to aim"
            raise ImpossiblePosition("action_card", f"{detail}; {hint}")
        if not any(player.status == "active" for player in self.players):
            raise ImpossiblePosition("action_card", "no seat is active, so the round is over")

    def waiting_cards(self) -> Iterator[WaitingCard]:
        """A table lacks their order. A Flip Three that is under way is first; then, by turns."""
        if self.action_card == SECOND_CHANCE:  # It comes before any further draw.
            yield WaitingCard(SECOND_CHANCE, "action_card", self.my_seat)
        seats = self.seats_from(self.turn)
        seats.sort(key=lambda seat: self.players[seat].forced_draws % FLIP_THREE_DRAWS == 0)
        for seat in seats:
            whole, begun = divmod(self.players[seat].forced_draws, FLIP_THREE_DRAWS)
            for draws in filter(None, [begun, *[FLIP_THREE_DRAWS] * whole]):
                yield WaitingCard(FLIP_THREE, f"players.{seat}.forced_draws", seat, seat, draws)
            if self.players[seat].freeze_pending:
                yield WaitingCard(FREEZE, f"players.{seat}.freeze_pending", seat, seat)
        if self.action_card in (FREEZE, FLIP_THREE):
            yield WaitingCard(self.action_card, "action_card", self.my_seat)

    def as_turn_of(self, seat: int) -> Self | None:
        if self.players[seat].status != "active" or self.players[seat].is_unrecorded:
            return None
        return replace(self, action_card=None, me="all", turn=seat)

    def _seats_that_can_hit(self) -> list[int]:
        if self.has_flip7 or not self.next_cards:
            return []
        return [seat for seat, player in enumerate(self.players) if player.can_hit]

    def bust_odds(self, seat: int) -> BustOdds:
        seats, player = self._seats_that_can_hit(), self.players[seat]
        if seat not in seats or player.is_unrecorded:
            return BustOdds()
        piles = self.draw_pile, Cards() if self.reshuffled else self.discards
        next_card, in_three = (
            bust_chance(player.kept, *piles, seats == [seat], draws)
            for draws in (1, FLIP_THREE_DRAWS)
        )
        return BustOdds(next_card, in_three)

    def may_aim_at(self, seat: int) -> bool:
        """A first Second Chance is always kept (R4)."""
        is_spare = SECOND_CHANCE in self.players[self.my_seat].hand
        return self.action_card != SECOND_CHANCE or is_spare or seat == self.my_seat

    def guesses(self) -> tuple[str, ...]:
        is_unknown = any(player.is_unrecorded for player in self.players)
        return (_STAND_IN,) if is_unknown and self._seats_that_can_hit() else ()
