"""A `Game` of either edition, on its referee."""

from collections.abc import Mapping
from copy import deepcopy
from functools import partial
from typing import Any, ClassVar, Self

import numpy as np

from odds.errors import IllegalMove, OddsError, TooLarge, within
from odds.play.game import Awaited, Game, RecordData, sole_winner
from odds.reading.card_names import plain
from odds.reading.words import HITTING
from odds.table.arena.code_bots import turn_at
from odds.table.arena.lineup import choose, read_player
from odds.table.edition import Edition
from odds.table.house_rules import RulesLike
from odds.table.records.corrections import correct
from odds.table.records.moves import MOST_CORRECTIONS, Correction, move_codes, read_move, spellings
from odds.table.records.record import record_data
from odds.table.records.refusals import refusal
from odds.table.records.replay import awaited, follow_record
from odds.table.referee import codes
from odds.table.referee.codes import HIT, MOST_MOVES, SHUFFLE, GameState
from odds.table.referee.events import Event
from odds.table.referee.referee import action_card, legal_moves
from odds.table.table import Table

_LONGEST_WORD = 40


class TableGame(Game):
    """`players` is a count or a list of names. The other settings are those of a record."""

    edition: ClassVar[Edition]

    def __init__(
        self,
        players: int | list[str] | None = None,
        *,
        seed: int | None = None,
        target: int | None = None,
        deck_count: int | None = None,
        brutal: bool | None = None,
        dealer: int | None = None,
        rules: RulesLike = None,
        start: Table | Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(seed)
        settings = {"target": target, "deck_count": deck_count, "brutal": brutal, "dealer": dealer}
        self._follow({"players": players, **settings, "rules": rules, "start": start})

    @classmethod
    def from_record(cls, record: RecordData, *, seed: int | None = None) -> Self:
        game = object.__new__(cls)
        Game.__init__(game, seed)
        with within("record"):
            game._follow(record)
        return game

    def _follow(self, record: RecordData) -> None:
        self._opening, self._referee, self._moves = follow_record(self.edition, record)
        self._corrections = sum(isinstance(move, dict) for move in self._moves)
        self._has_hit = False  # The referee, like a record, takes a hit and its card as one move.

    def _part_from_original(self) -> None:
        self._referee, self._moves = self._referee.copy(), self._moves.copy()

    @property
    def players(self) -> int:
        return len(self._referee.ids)

    @property
    def awaits(self) -> Awaited | None:
        return "card" if self._has_hit else awaited(self._referee)

    @property
    def seat(self) -> int | None:
        return self._referee.seat if self.awaits else None

    @property
    def winner(self) -> int | None:
        return sole_winner(self.winners)

    @property
    def winners(self) -> tuple[int, ...]:
        return self._referee.winners

    @property
    def rounds(self) -> tuple[tuple[int | None, ...], ...]:
        return self._referee.banked()

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total, from the rounds that are over."""
        return tuple(self._referee.game["seats"]["total"][: self.players].tolist())

    @property
    def table(self) -> Table:
        """The players and the piles, as they stand."""
        return self._referee.table()

    @property
    def action_card(self) -> str | None:
        """The card that a `target` is awaited for."""
        return action_card(self.edition, self._referee.game)

    @property
    def events(self) -> tuple[Event, ...]:
        """All that happened, the steps that a record leaves unwritten too."""
        return self._referee.events()

    @property
    def warnings(self) -> tuple[str, ...]:
        """What was legal in its record, but is seldom meant."""
        return self._opening.warnings

    @property
    def record(self) -> dict[str, Any]:
        moves = deepcopy(self._moves) if self._corrections else self._moves.copy()
        opening = self._opening
        return record_data(self.edition, opening.table, moves, has_start=opening.has_start)

    def turn(self) -> Any:
        """What the awaited seat's bot is shown: the edition's `Turn`."""
        self._check_a_choice_is_awaited()
        return turn_at(self.edition, self._referee.state, self.record)

    def hand_position(self) -> object:
        """The awaited seat's round as its own problem, which is what `analyze` takes."""
        return self.turn().hand_position()

    def legal(self) -> list[str]:
        if (awaits := self.awaits) == "choice":
            return ["hit", "stay"]
        if awaits == "card":
            return list(self._next_cards())
        spelled = spellings(self.edition.reader)
        return [spelled[move] for move in legal_moves(self._referee.state)]

    def _next_cards(self) -> Mapping[str, int]:
        game = self._referee.game
        pile = game["pile" if game["pile_size"] else "discards"].tolist()
        return {card: n for card, n in zip(self.edition.reader.ids, pile, strict=False) if n}

    def ask(self, player: object) -> str:
        self._check_a_choice_is_awaited()
        with within("player"):
            bot = read_player(self.edition, player).bot
        coin = partial(self._toss, len(self._moves))
        move = choose(self.edition, bot, self._referee.state, lambda: self.record, coin)
        return "hit" if move == HIT else spellings(self.edition.reader)[move]

    def apply(self, move: object) -> None:
        try:
            if len(self._moves) == MOST_MOVES:
                raise TooLarge("", f"a game has at most {MOST_MOVES:,} moves")
            if isinstance(move, Mapping):
                self._correct(move)
            else:
                self._make(self._read(move))
        except OddsError:
            with within("move"):
                raise

    def _read(self, move: object) -> int:
        reader = self.edition.reader
        if isinstance(move, str):
            if (code := move_codes(reader).get(move)) is not None:
                return code
            if move == "hit" or plain(move[:_LONGEST_WORD]) in HITTING:
                return HIT
        return read_move(move, reader, self._referee.ids)

    def _make(self, move: int) -> None:
        referee, awaits = self._referee, self.awaits
        if awaits == "choice" and move == HIT:
            self._has_hit = True
            return
        if awaits == "choice" and move < codes.KINDS:
            raise IllegalMove("", f"seat {self.seat} must hit or stay; for a card, apply hit first")
        if self._has_hit and move >= codes.KINDS and move != SHUFFLE:
            raise IllegalMove("", f"seat {self.seat} has hit, so its card is awaited")
        if not referee.follow(np.array([move])):
            is_bare = awaits == "target" and move < codes.KINDS  # A seat's number reads as a card.
            hint = f"; a target is written as in {self.legal()[0]}" if is_bare else ""
            raise IllegalMove("", refusal(referee, move) + hint)
        self._moves.append(spellings(self.edition.reader)[move])
        self._has_hit &= move == SHUFFLE

    def _correct(self, correction: Correction) -> None:
        if self._corrections == MOST_CORRECTIONS:
            raise TooLarge("", f"a record has at most {MOST_CORRECTIONS} corrections")
        referee = self._referee.copy()  # A correction can be refused half way.
        self._moves.append(correct(referee, correction))
        self._referee, self._has_hit = referee, False
        self._corrections += 1


def state_of(game: TableGame) -> GameState:
    """A copy of the referee's state. After a hit, it awaits the card."""
    state = game._referee.state.copy()
    if game._has_hit:
        state["awaits"] = codes.CARD
    return state
