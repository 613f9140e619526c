"""What With a Vengeance shows a bot in Python, or an outside program."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from odds.cards import Cards
from odds.stopping.program import Program
from odds.table.arena.code_bots import CodeBot
from odds.table.arena.loop import ASKED, Bot
from odds.table.records.moves import spellings
from odds.table.referee import codes
from odds.table.referee.referee import Referee
from odds.vengeance.strategies.in_play import FEATURES, read_features
from odds.vengeance.strategies.state import VOCABULARY, State


class Seen(NamedTuple):
    """A seat, as everyone sees it."""

    total: int
    hand: Cards
    status: codes.Status
    score: int


@dataclass(frozen=True, slots=True)
class Turn(State):
    """What a bot is shown: the `State` that `verify` shows it, and the table besides.

    `me` is its seat in `players`. With a card to play, that is `action_card`, and it chooses one
    of the seats in `targets` or one of the `picks`, such as `@2:11`. After a Flip 7 in Brutal Mode
    there are `targets` and no card. `record` is the game so far.
    """

    me: int
    players: tuple[Seen, ...]
    dealer: int
    draw_pile: Cards
    discards: Cards
    deck_count: int
    target: int
    brutal: bool
    action_card: str | None
    targets: tuple[int, ...]
    picks: tuple[str, ...]
    record: dict[str, Any] | None = field(default=None, repr=False, compare=False)


def _turn_at(referee: Referee[Any], record: dict[str, Any] | None) -> Turn:
    game, values = referee.game, np.empty(len(FEATURES))
    read_features(referee.state, values)
    features: dict[str, Any] = {}
    for name, value in zip(FEATURES, values.tolist(), strict=True):
        show = VOCABULARY.shown.get(name, bool if name in VOCABULARY.flags else int)
        features[name] = show(int(value) if value.is_integer() else value)
    seats = game["seats"][: game["players"]][["total", "hand", "status", "score"]].tolist()
    players = tuple(
        Seen(total, referee.cards(hand), codes.STATUSES[status], score)
        for total, hand, status, score in seats
    )
    legal = [] if referee.awaits == codes.CHOICE else referee.legal()
    return Turn(
        hand=players[referee.seat].hand,
        **features,
        me=referee.seat,
        players=players,
        draw_pile=referee.cards(game["pile"]),
        discards=referee.cards(game["discards"]),
        **{name: game[name].item() for name in ("dealer", "deck_count", "target", "brutal")},
        action_card=referee.action_card,
        targets=tuple(move - codes.FIRST_AIM for move in legal if move < codes.FIRST_PICK),
        picks=tuple(spellings(referee.reader)[move] for move in legal if move >= codes.FIRST_PICK),
        record=record,
    )


def code_bot(code: Callable[[Turn], object] | Program) -> Bot:
    return Bot(ASKED, ask=CodeBot(_turn_at, code))
