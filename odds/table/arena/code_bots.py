"""Asks a Python function or an outside program for its move, in either edition."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cache
from numbers import Integral
from typing import NamedTuple, cast

import numpy as np

from odds.errors import OddsError, quoted
from odds.play.bots import Code, ask_code
from odds.stopping.bots import as_json, is_hit, plain_answer
from odds.table.arena.loop import NO_CHOICE
from odds.table.edition import Edition
from odds.table.records.moves import read_move, spellings
from odds.table.records.refusals import awaited_move
from odds.table.referee.codes import CHOICE, FIRST_AIM, FIRST_PICK, HIT, STAY, GameState
from odds.table.referee.referee import action_card, legal_moves


@dataclass(frozen=True)
class CodeBot:
    """A function of a turn, or a program that is sent one as a line of JSON.

    Asked to aim, it answers a seat, a move as a record spells it, or either as `{"target": ...}`.
    A bot that knows only hit and stay answers one of those, and the card is aimed for it.
    """

    edition: Edition
    code: Code

    def __call__(self, state: GameState, record: Callable[[], Mapping[str, object]]) -> int:
        return ask_code(
            self.code,
            lambda: turn_at(self.edition, state, record()),
            lambda: _as_line(_turn_fields(self.edition, state)),
            lambda answer: self._move(state, answer),
        )

    def _move(self, state: GameState, answer: object) -> int:
        if state["awaits"][0] == CHOICE:
            return HIT if is_hit(answer) else STAY
        choice = plain_answer(answer, "target")
        is_seat = isinstance(choice, Integral) and not isinstance(choice, bool)
        if is_seat or (isinstance(choice, str) and choice.lstrip().startswith("@")):
            return self._legal(state, f"@{choice}" if is_seat else choice, choice)
        try:
            is_hit(answer)
        except OddsError:
            raise self._refusal("strategy", state, answer) from None
        return NO_CHOICE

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


def turn_at(edition: Edition, state: GameState, record: Mapping[str, object]) -> object:
    return edition.turn_type(**_turn_fields(edition, state), record=record)


@cache
def _shown_names(turn_type: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(turn_type) if field.name != "record")


def _turn_fields(edition: Edition, state: GameState) -> dict[str, object]:
    """All of an edition's `Turn` but the record."""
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
        "hand": edition.cards(game["seats"]["hand"][game["seat"]]),
        "me": int(game["seat"]),
        "players": edition.seen_seats(game),
        "draw_pile": edition.cards(game["pile"]),
        "discards": edition.cards(game["discards"]),
        "action_card": action_card(edition, game),
        "targets": tuple(move - FIRST_AIM for move in legal if move < FIRST_PICK),
        "picks": tuple(spellings(edition.reader)[move] for move in legal if move >= FIRST_PICK),
    }
    return {name: known[name] for name in _shown_names(edition.turn_type)}


def _as_line(shown: Mapping[str, object]) -> dict[str, object]:
    line = {name: as_json(value) for name, value in shown.items()}
    line["players"] = [
        {name: as_json(value) for name, value in seat._asdict().items()}
        for seat in cast(tuple[NamedTuple, ...], shown["players"])
    ]
    return line
