"""Reads a seat of the referee's state as one hand: what it owes, and its `Position`."""

import numpy as np

from odds.flip7.position import Position
from odds.flip7.rules.cards import READER
from odds.flip7.rules.draws import after_action
from odds.flip7.rules.rulebook import RULEBOOK
from odds.table.referee.codes import NONE

NOTHING_OWED = 0, False


def owed_by_seat(game: np.void) -> dict[int, tuple[int, bool]]:
    """For each seat that actions wait for, the draws that it owes and whether a Freeze follows."""
    owing = {int(game["seat"]): (int(game["owed"]), False)} if game["owed"] else {}
    for card, _, seat, draws in game["waiting"][: game["waiting_count"]].tolist():
        if seat != NONE and (game["active"] >> seat) & 1:
            owed, was_frozen = owing.get(seat, NOTHING_OWED)
            more, is_frozen = after_action(card, 0, was_frozen)
            owing[seat] = owed + min(more, draws), is_frozen
    return owing


def position_at(game: np.void) -> Position:
    """The round as the awaited seat's own problem."""
    seat, deck_count = int(game["seat"]), int(game["deck_count"])
    places = game["seats"]["hand"][seat], game["pile"], game["discards"]
    hand, pile, discards = map(READER.as_cards, map(bytes, places))
    forced_draws, freeze_pending = owed_by_seat(game).get(seat, NOTHING_OWED)
    rules = RULEBOOK.read_from(game)
    return Position(
        hand,
        table=RULEBOOK.deck(deck_count, rules) - hand - pile - discards,
        discards=discards,
        draw_pile=pile,
        deck_count=deck_count,
        actions="self" if game["active"] == 1 << seat else "give_away",
        forced_draws=forced_draws,
        freeze_pending=freeze_pending,
        rules=rules,
    )
