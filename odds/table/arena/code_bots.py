"""Asks a Python function or an outside program for its move, in either edition."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from functools import cache, partial
from numbers import Integral
from typing import NamedTuple, cast

import numpy as np

from odds.errors import OddsError, quoted
from odds.play.bots import Code, Move, ask_code
from odds.stopping.bots import as_json
from odds.stopping.chances import hit_chance, is_number, plain_answer
from odds.stopping.program import Program
from odds.table.arena.loop import NO_CHOICE, Ask
from odds.table.arena.seat_numbers import (
    aims_by_reading,
    aims_on_trial,
    check_ignores_the_card,
    watched,
)
from odds.table.edition import Edition
from odds.table.house_rules import HouseRules
from odds.table.records.moves import read_move, spellings
from odds.table.records.refusals import awaited_move
from odds.table.referee.codes import BUSTED, CHOICE, FIRST_AIM, FIRST_PICK, HIT, STAY, GameState
from odds.table.referee.referee import action_card, legal_moves

_UNSENT = ("reshuffled", "rules")


@dataclass(frozen=True)
class CodeBot:
    """A function of a turn, or a program that is sent one as a line of JSON.

    Asked to aim, it answers a seat, a move as a record spells it, or either as `{"target": ...}`.
    A bot that knows only hit and stay answers one of those, and the card is aimed for it. `coin`
    gives a number from 0 up to 1, where it answers with its chance to hit.
    """

    edition: Edition
    code: Code
    coin: Callable[[], float] | None = None
    _trial: list[bool] = field(default_factory=list, compare=False)  # Its verdict, once it is held.

    def __call__(self, state: GameState, record: Callable[[], Mapping[str, object]]) -> int:
        shown = _turn_fields(self.edition, state)
        if state["awaits"][0] == CHOICE:
            return self._ask(self.code, shown, record, self._hit_or_stay)
        read: set[str] = set()

        def aim(answer: object) -> int:
            return self._aim(state, answer, lambda: self._means_a_seat(shown, record, read))

        return self._ask(
            self.code, shown, record, aim, partial(watched, self.edition.turn_type, read)
        )

    def _ask(
        self,
        code: Code,
        shown: Mapping[str, object],
        record: Callable[[], Mapping[str, object]],
        read: Callable[[object], Move],
        make_turn: Callable[..., object] | None = None,
    ) -> Move:
        return ask_code(
            code,
            lambda: (make_turn or self.edition.turn_type)(**shown, record=record()),
            lambda: _as_line(shown),
            read,
        )

    def _hit_or_stay(self, answer: object) -> int:
        chance = hit_chance(answer)
        if not isinstance(chance, bool):
            if self.coin is None:
                raise OddsError("strategy", f"cannot play a chance here, such as {quoted(answer)}")
            chance = self.coin() < chance
        return HIT if chance else STAY

    def _aim(self, state: GameState, answer: object, means_a_seat: Callable[[], bool]) -> int:
        choice = plain_answer(answer, "target")
        is_bare = is_number(choice) and not isinstance(answer, Mapping | Enum)
        if is_bare and choice in (0, 1) and not means_a_seat():
            return NO_CHOICE
        is_seat = isinstance(choice, Integral) and not isinstance(choice, bool)
        if is_seat or (isinstance(choice, str) and choice.lstrip().startswith("@")):
            return self._legal(state, f"@{choice}" if is_seat else choice, choice)
        try:
            hit_chance(answer)
        except OddsError:
            raise self._refusal("strategy", state, answer) from None
        if is_bare and choice in (0, 1):  # A seat, but as a float.
            raise self._refusal("strategy", state, answer)
        return NO_CHOICE

    def _means_a_seat(
        self,
        shown: Mapping[str, object],
        record: Callable[[], Mapping[str, object]],
        read: set[str],
    ) -> bool:
        """Whether the 0 or 1 that it has just answered is a seat, and not a stay or a hit."""

        def ask(code: Code, changes: Mapping[str, object]) -> object:
            changed = {name: changes.get(name, value) for name, value in shown.items()}
            return self._ask(code, changed, record, lambda answer: answer)

        code = self.code
        if not isinstance(code, Program) and (aims := aims_by_reading(read, shown)) is not None:
            return aims
        if not self._trial:
            with code.quiet_copy() if isinstance(code, Program) else nullcontext(code) as own:
                self._trial.append(aims_on_trial(partial(ask, own)))
        if not self._trial[0]:
            check_ignores_the_card(partial(ask, code))
        return self._trial[0]

    def _legal(self, state: GameState, spelled: object, choice: object) -> int:
        try:
            move = read_move(spelled, self.edition.reader)
        except OddsError:
            move = NO_CHOICE
        if move not in legal_moves(state):
            raise self._refusal("players", state, choice)
        return move

    def _refusal(self, field: str, state: GameState, answer: object) -> OddsError:
        return OddsError(field, f"{awaited_move(self.edition, state)}, not {quoted(answer)}")


def with_coin(ask: Ask, coin: Callable[[], float]) -> Ask:
    return replace(ask, coin=coin) if isinstance(ask, CodeBot) else ask


def turn_at(edition: Edition, state: GameState, record: Mapping[str, object]) -> object:
    return edition.turn_type(**_turn_fields(edition, state), record=record)


@cache
def _shown_names(turn_type: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(turn_type) if each.name != "record")


def _turn_fields(edition: Edition, state: GameState) -> dict[str, object]:
    """All of an edition's `Turn` but the record."""
    players, me = edition.seen_seats(state[0]), int(state["seat"][0])
    if state["seats"]["status"][0, me] == BUSTED:  # Its duplicate would count in its features.
        state = state.copy()
        state["seats"]["hand"][0, me] = edition.copies(players[me].hand)
    game, vocabulary, values = state[0], edition.vocabulary, np.empty(len(edition.features))
    edition.kernels.read_features(state, values)
    if not game["pile_size"] and game["reshuffled"]:  # No card can come, so none is a risk.
        values[edition.features.index("cards_left") :] = 0
    known: dict[str, object] = {}
    for name, value in zip(edition.features, values.tolist(), strict=True):
        show = vocabulary.shown.get(name, bool if name in vocabulary.flags else int)
        known[name] = show(int(value) if value.is_integer() else value)
    legal = [] if game["awaits"] == CHOICE else legal_moves(state)
    settings = ("dealer", "deck_count", "target", "brutal", "reshuffled")
    known |= {name: game[name].item() for name in settings}
    known |= {
        "hand": edition.cards(game["seats"]["hand"][me]),
        "me": me,
        "rules": edition.table_type.rulebook.read_from(game),
        "players": players,
        "draw_pile": edition.cards(game["pile"]),
        "discards": edition.cards(game["discards"]),
        "action_card": action_card(edition, game),
        "targets": tuple(move - FIRST_AIM for move in legal if move < FIRST_PICK),
        "picks": tuple(spellings(edition.reader)[move] for move in legal if move >= FIRST_PICK),
    }
    return {name: known[name] for name in _shown_names(edition.turn_type)}


def _as_line(shown: Mapping[str, object]) -> dict[str, object]:
    """A program may refuse keys that it does not know, so by the printed rules none is added."""
    line = {name: as_json(value) for name, value in shown.items() if name not in _UNSENT}
    if not (rules := cast(HouseRules, shown["rules"])).is_default:
        line["rules"] = rules.as_data()
    line["players"] = [
        {name: as_json(value) for name, value in seat._asdict().items()}
        for seat in cast(tuple[NamedTuple, ...], shown["players"])
    ]
    return line
