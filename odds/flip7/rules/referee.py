"""One game of Flip 7 under the full rules."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, Protocol, TypeAlias, runtime_checkable

from odds.errors import OddsError, quoted
from odds.flip7.rules.board import Board, Seat, as_copies, no_cards
from odds.flip7.rules.cards import (
    FLIP_THREE_DRAWS,
    FREEZE_INDEX,
    IDS,
    SECOND_CHANCE_INDEX,
    TARGET,
    full_deck,
)
from odds.flip7.rules.draws import AIMED, BUST, KEPT, SAVED, SPARE, after_action, effect_of

Kind: TypeAlias = Literal[
    "draws", "stays", "aims", "is_frozen", "is_saved", "busts", "flips_7", "reshuffles", "banks"
]


@runtime_checkable
class Agent(Protocol):
    """What the referee asks of a seat. It asks only where there is a choice."""

    def hits(self, board: Board, seat: int) -> bool:
        """Whether to take a card."""

    def aims(self, board: Board, seat: int, card: int, targets: list[int]) -> int:
        """Which of `targets` gets the action card."""


@dataclass(frozen=True, slots=True)
class Event:
    """One line of a game's record. `points` are what a seat banks."""

    round: int
    seat: int
    kind: Kind
    card: str | None = None
    target: int | None = None
    points: int | None = None


class _RoundOver(Exception):
    """A Flip 7, or no card left to draw: nothing more is drawn or resolved."""


class Game:
    """A game in progress. The same players and seed give the same game.

    A card is always in exactly one of `board.pile`, `board.discards`, a hand and `loose`: the
    face-up cards in nobody's hand. The last seat deals first.
    """

    def __init__(
        self,
        players: Sequence[Agent],
        seed: int | str,
        *,
        deck_count: int = 1,
        target: int = TARGET,
        recorded: bool = False,
    ) -> None:
        self.players = players
        self.board = Board(
            seats=[Seat() for _ in players],
            pile=no_cards(),
            discards=as_copies(full_deck(deck_count)),
            dealer=len(players) - 1,
            target=target,
            deck_count=deck_count,
        )
        self.loose = no_cards()
        self.rounds = 0
        self.events: list[Event] = []
        self._recorded = recorded
        self._random = Random(seed)
        self._order: list[int] = []  # The top card is last.
        self._waiting: deque[tuple[int, int]] = deque()
        self._undealt: set[int] = set()
        self._reshuffled = False
        self._shuffle()

    def stack(self, top: Sequence[int]) -> None:
        """Move these cards of the draw pile to its top, so that they come in this order."""
        for card in top:
            self._order.remove(card)
        self._order.extend(reversed(top))

    def play(self) -> int:
        """Play to the end, and return the winning seat."""
        while (winner := self.winner()) is None:
            self.play_round()
        return winner

    def winner(self) -> int | None:
        """The seat that leads alone, at or past the target."""
        totals = [seat.total for seat in self.board.seats]
        best = max(totals)
        return totals.index(best) if best >= self.board.target and totals.count(best) == 1 else None

    def play_round(self) -> None:
        """Deal, take turns, bank the scores and pass the deal on."""
        self.rounds += 1
        self._reshuffled = False
        seats, order = self.board.seats, self.board.after(self.board.dealer)
        self._undealt = set(order)
        try:
            while order := [seat for seat in order if seats[seat].status == "active"]:
                for seat in order:
                    if seats[seat].status == "active":
                        self._take_turn(seat)
        except _RoundOver:
            self._waiting.clear()
        self._clear_table()

    def _take_turn(self, seat: int) -> None:
        me = self.board.seats[seat]
        if seat in self._undealt:
            self._undealt.remove(seat)
        elif any(me.hand) and not self.players[seat].hits(self.board, seat):
            me.status = "stayed"
            self._record(seat, "stays")
            return
        if (card := self._draw(seat)) is not None:
            self._queue(card, self._choose_target(seat, card))
            self._resolve_actions()

    def _draw(self, seat: int) -> int | None:
        """Give the seat a card. A Freeze or a Flip Three is returned, for the caller to play."""
        if not self._order:
            self._reshuffle(seat)
        card = self._order.pop()
        self.board.pile[card] -= 1
        self._record(seat, "draws", card)
        me = self.board.seats[seat]
        effect = effect_of(card, me.hand[card], me.hand[SECOND_CHANCE_INDEX], len(me.numbers))
        if effect == KEPT:
            me.add(card)
        elif effect == BUST:
            self.loose[card] += 1
            me.status, me.score = "busted", 0
            self._record(seat, "busts", card)
        elif effect == AIMED:
            self.loose[card] += 1
            return card
        elif effect == SAVED:
            me.hand[SECOND_CHANCE_INDEX] = 0
            self.board.discards[SECOND_CHANCE_INDEX] += 1
            self.board.discards[card] += 1
            self._record(seat, "is_saved", card)
        elif effect == SPARE:
            self._pass_second_chance(seat)
        else:
            me.add(card)
            me.status = "flip7"
            self._record(seat, "flips_7")
            raise _RoundOver
        return None

    def _pass_second_chance(self, seat: int) -> None:
        self.loose[SECOND_CHANCE_INDEX] += 1
        if not self.board.legal_targets(SECOND_CHANCE_INDEX):
            self._discard(SECOND_CHANCE_INDEX)
            return
        self.board.seats[self._choose_target(seat, SECOND_CHANCE_INDEX)].add(SECOND_CHANCE_INDEX)
        self.loose[SECOND_CHANCE_INDEX] -= 1

    def _choose_target(self, seat: int, card: int) -> int:
        targets = self.board.legal_targets(card)
        target = targets[0]
        if len(targets) > 1:
            target = self.players[seat].aims(self.board, seat, card, targets)
            if target not in targets:
                detail = f"seat {seat} aimed {IDS[card]} at {quoted(target)}, not one of {targets}"
                raise OddsError("players", detail)
        self._record(seat, "aims", card, target)
        return target

    def _queue(self, card: int, target: int) -> None:
        self._waiting.append((card, target))
        victim = self.board.seats[target]
        victim.forced_draws, victim.freeze_pending = after_action(
            card, victim.forced_draws, victim.freeze_pending
        )

    def _resolve_actions(self) -> None:
        while self._waiting:
            card, target = self._waiting.popleft()
            victim = self.board.seats[target]
            if victim.status != "active":
                self._discard(card)
            elif card == FREEZE_INDEX:
                victim.status, victim.freeze_pending = "frozen", False
                self._record(target, "is_frozen")
            else:
                self._flip_three(target)

    def _flip_three(self, seat: int) -> None:
        me = self.board.seats[seat]
        self._undealt.discard(seat)  # The deal now offers a choice instead of a card.
        set_aside = []
        for _ in range(FLIP_THREE_DRAWS):
            me.forced_draws -= 1
            if (card := self._draw(seat)) is not None:
                set_aside.append(card)
            if me.status == "busted":
                me.forced_draws, me.freeze_pending = 0, False
                break
        for card in set_aside:
            if me.status == "busted":
                self._discard(card)
            else:
                self._queue(card, self._choose_target(seat, card))

    def _discard(self, card: int) -> None:
        self.loose[card] -= 1
        self.board.discards[card] += 1

    def _reshuffle(self, seat: int) -> None:
        if self._reshuffled or not any(self.board.discards):
            raise _RoundOver
        self._reshuffled = True
        self._shuffle()
        self._record(seat, "reshuffles")

    def _shuffle(self) -> None:
        board = self.board
        board.pile, board.discards = board.discards, no_cards()
        self._order = [card for card, copies in enumerate(board.pile) for _ in range(copies)]
        self._random.shuffle(self._order)

    def _clear_table(self) -> None:
        board = self.board
        for index, seat in enumerate(board.seats):
            self._record(index, "banks", points=seat.score)
        on_table = (board.discards, self.loose, *(seat.hand for seat in board.seats))
        board.discards = bytearray(map(sum, zip(*on_table, strict=True)))
        self.loose = no_cards()
        board.seats = [Seat(seat.total + seat.score) for seat in board.seats]
        board.dealer = (board.dealer + 1) % len(board.seats)

    def _record(
        self,
        seat: int,
        kind: Kind,
        card: int | None = None,
        target: int | None = None,
        points: int | None = None,
    ) -> None:
        if self._recorded:
            name = None if card is None else IDS[card]
            self.events.append(Event(self.rounds, seat, kind, name, target, points))
