"""What Flip 7 shows a bot in Python, or an outside program."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, Self

from odds.cards import Cards
from odds.flip7.rules.board import Agent, Board, as_cards
from odds.flip7.rules.cards import IDS, X2_INDEX
from odds.flip7.strategies.state import State, seat_gain
from odds.stopping.program import Program
from odds.table.arena.code_bots import CodeBot, aimed, turn_as_json
from odds.table.arena.loop import ASKED, NO_WISH, Bot
from odds.table.referee.codes import CHOICE, HIT, STAY, Status
from odds.table.referee.referee import Referee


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
    seats that may take it are `targets`; otherwise they are None and empty. `record` is the game
    so far.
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
    record: dict[str, Any] | None = field(default=None, repr=False, compare=False)

    @classmethod
    def at(
        cls,
        board: Board,
        seat: int,
        card: int | None = None,
        *,
        record: dict[str, Any] | None = None,
    ) -> Self:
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
            record=record,
        )

    def as_json(self) -> dict[str, object]:
        """The line that a program is sent."""
        return turn_as_json(self)


def _turn_at(referee: Referee[Any], record: dict[str, Any] | None) -> Turn:
    card = int(referee.game["card"]) if referee.action_card else None
    return Turn.at(Board.of(referee.game), referee.seat, card, record=record)


def code_bot(code: Callable[[Turn], object] | Program) -> Bot:
    return Bot(ASKED, ask=CodeBot(_turn_at, code))


def agent_bot(agent: Agent) -> Bot:
    return Bot(ASKED, ask=partial(_ask_agent, agent))


def _ask_agent(agent: Agent, referee: Referee[Any], _record: object) -> int:
    board, seat = Board.of(referee.game), referee.seat
    if referee.awaits == CHOICE:
        return HIT if agent.hits(board, seat) else STAY
    card = int(referee.game["card"])
    target = agent.aims(board, seat, card, board.legal_targets(card))
    return NO_WISH if target is None else aimed(referee, target)
