"""Decisions from the advisor's games, for the benchmarks of `/game` in both editions."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from odds.flip7 import arena as flip7_arena
from odds.flip7 import game as flip7
from odds.flip7.game.edition import EDITION as FLIP7
from odds.table import edition as table
from odds.table.records.replay import states_along
from odds.table.referee import codes
from odds.vengeance import arena as vengeance_arena
from odds.vengeance import game as vengeance
from odds.vengeance.game.edition import EDITION as VENGEANCE

SEED = 2026  # Training and tuning used others.


@dataclass(frozen=True)
class Edition:
    game: Any
    arena: Any
    rules: table.Edition


EDITIONS = {
    "flip7": Edition(flip7, flip7_arena, FLIP7),
    "vengeance": Edition(vengeance, vengeance_arena, VENGEANCE),
}


@dataclass(frozen=True)
class Decision:
    """`record` leads up to it, and `state` is the referee's state there."""

    record: dict[str, Any]
    state: codes.GameState
    is_last_round: bool
    winner: int


def decisions_in(edition: Edition, lineup: list[str], number: int) -> list[Decision]:
    played = edition.arena.replay(lineup, game=number, seed=SEED)
    record = played.record
    *states, last = states_along(edition.rules, record)[0]
    return [
        Decision(
            record | {"moves": record["moves"][:count]},
            state,
            state["rounds"][0] + 1 == last["rounds"][0],
            played.winner,
        )
        for count, state in enumerate(states)
        if state["awaits"][0] in codes.CHOICES
    ]


def sampled(edition: Edition, seats: int, count: int, share: float = 0.1) -> Iterator[Decision]:
    """Each decision of self-play is as likely to be taken, and few come from one game."""
    random, number = Random(SEED), 0
    while True:
        for decision in decisions_in(edition, ["advisor"] * seats, number := number + 1):
            if random.random() < share:
                yield decision
                if not (count := count - 1):
                    return
