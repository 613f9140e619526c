"""Other people's bots: strategies as data, Python functions and outside programs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any, NamedTuple, Self

import numpy as np

from odds.cards import Cards
from odds.errors import OddsError, quoted
from odds.flip7.arena.bots import Bot
from odds.flip7.rules.board import Board, Status, as_cards
from odds.flip7.rules.cards import FREEZE_INDEX, IDS, SECOND_CHANCE_INDEX, X2_INDEX
from odds.flip7.strategies.state import State, seat_gain
from odds.stopping.bots import as_json, is_hit
from odds.stopping.program import Program
from odds.stopping.strategy import Bitmap, Rules


class Seen(NamedTuple):
    """A seat, as everyone sees it."""

    total: int
    hand: Cards
    status: Status
    score: int
    forced_draws: int
    freeze_pending: bool


@dataclass(frozen=True, slots=True)
class Turn(State):
    """What a bot is shown: the `State` that `verify` shows it, and the table besides.

    `me` is its seat in `players`. When it has an action card to aim, that is `action_card` and the
    seats that may take it are `targets`; otherwise they are None and empty.
    """

    me: int
    players: tuple[Seen, ...]
    dealer: int
    draw_pile: Cards
    discards: Cards
    deck_count: int
    target: int
    action_card: str | None
    targets: tuple[int, ...]

    @classmethod
    def at(cls, board: Board, seat: int, card: int | None = None) -> Self:
        """The turn of `seat`, who has `card` to aim or else must choose between hit and stay."""
        me, size = board.seats[seat], sum(board.next_cards())
        players = tuple(
            Seen(s.total, as_cards(s.hand), s.status, s.score, s.forced_draws, s.freeze_pending)
            for s in board.seats
        )
        risk = 0 if me.has_second_chance else board.risk(seat)
        return cls(
            hand=players[seat].hand,
            holds=frozenset(me.numbers),
            numbers=len(me.numbers),
            number_sum=sum(me.numbers),
            bonus=me.bonus,
            x2=me.hand[X2_INDEX] > 0,
            second_chance=me.has_second_chance,
            points=me.score,
            cards_left=size,
            bust_next_card=Fraction(round(risk * size), size or 1),
            one_card_gain=Fraction(round(seat_gain(board, seat) * size), size or 1),
            me=seat,
            players=players,
            dealer=board.dealer,
            draw_pile=as_cards(board.pile),
            discards=as_cards(board.discards),
            deck_count=board.deck_count,
            target=board.target,
            action_card=None if card is None else IDS[card],
            targets=() if card is None else tuple(board.legal_targets(card)),
        )

    def as_json(self) -> dict[str, object]:
        """The line that a program is sent."""
        line = {field.name: as_json(getattr(self, field.name)) for field in fields(self)}
        line["players"] = [
            {name: as_json(value) for name, value in seen._asdict().items()}
            for seen in self.players
        ]
        return line


@dataclass(frozen=True)
class DataBot(Bot):
    """Rules or a bitmap, as `verify` takes them."""

    strategy: Rules | Bitmap

    def hits(self, board: Board, seat: int) -> bool:
        hand, turn = board.seats[seat].hand, Turn.at(board, seat)
        bits = [copies > 0 for copies in (*hand[:FREEZE_INDEX], hand[SECOND_CHANCE_INDEX])]
        index = sum(bit << place for place, bit in enumerate(bits))
        if isinstance(self.strategy, Bitmap):
            return bool(self.strategy.bits[index >> 3] >> (index & 7) & 1)
        features = {name: getattr(turn, name) for name in self.strategy.features}
        features["holds"] = sum(1 << number for number in turn.holds)
        columns = {
            name: np.array(float(value) if isinstance(value, Fraction) else value)
            for name, value in features.items()
        }
        return bool(self.strategy.hits(columns))


@dataclass(frozen=True)
class CodeBot(Bot):
    """A function of a `Turn`, or a program that is sent one as a line of JSON.

    Asked to aim, it answers a seat or `{"target": seat}`. A bot that knows only hit and stay
    answers one of those, and the card is aimed for it.
    """

    code: Callable[[Turn], object] | Program

    def hits(self, board: Board, seat: int) -> bool:
        return is_hit(self._ask(Turn.at(board, seat)))

    def aims(self, board: Board, seat: int, card: int, targets: list[int]) -> int:
        answer = self._ask(Turn.at(board, seat, card))
        choice: Any = answer.get("target") if isinstance(answer, Mapping) else answer
        if isinstance(choice, int | np.integer) and not isinstance(choice, bool):
            return int(choice)
        try:
            is_hit(answer)
        except OddsError:
            detail = f"must aim {IDS[card]} at one of the seats {targets}, not {quoted(answer)}"
            raise OddsError("strategy", detail) from None
        return super().aims(board, seat, card, targets)

    def _ask(self, turn: Turn) -> object:
        return self.code.ask(turn.as_json()) if isinstance(self.code, Program) else self.code(turn)
