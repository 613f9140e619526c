"""Walks through a game that the arena has played."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from odds.table.edition import Edition
from odds.table.records.moves import spellings
from odds.table.referee import codes, rounds
from odds.table.referee.codes import HIT, GameState
from odds.tournament import PlayedGame


class Step(NamedTuple):
    """A card or a choice, of the move with this `number`. `state` changes at the next step."""

    number: int
    state: GameState
    seat: int
    awaits: int
    move: int


def steps_of(edition: Edition, opening: GameState, game: PlayedGame) -> Iterator[Step]:
    """A hit is a step of its own, with the same number as its card."""
    state, read = opening.copy(), _codes(edition)
    now = state[0]
    for number, spelled in enumerate(game.record["moves"], 1):
        move = read[spelled]
        is_hit = now["awaits"] == codes.CHOICE and move < codes.KINDS
        for each in (HIT, move) if is_hit else (move,):
            yield Step(number, state, int(now["seat"]), int(now["awaits"]), each)
            edition.kernels.make_move(state, each)
        if now["awaits"] == codes.BANKING:
            rounds.close_round(state, True)


@cache
def _codes(edition: Edition) -> dict[str, int]:
    return {spelled: move for move, spelled in spellings(edition.reader).items()}
