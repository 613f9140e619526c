"""Win chances for any table: the model behind the advice, in the arena and in the service alike."""

from dataclasses import dataclass, replace

import numpy as np

from odds.flip7.game.model.contest import contest
from odds.flip7.game.model.layout import Floats
from odds.flip7.game.model.race import race_to
from odds.flip7.game.model.score_chains import score_chains
from odds.flip7.rules import draws
from odds.flip7.rules.board import Board, no_cards
from odds.flip7.rules.cards import FREEZE_INDEX, SECOND_CHANCE_INDEX
from odds.kernels.compiled import Ints
from odds.method import Value

STAY, HIT, BEST = range(3)
_NOISE = 1e-6


@dataclass(frozen=True, slots=True)
class Prospects:
    """A seat's chance to win after each move, None where it is illegal, and everyone's chances."""

    stay: Value | None
    hit: Value | None
    hits: bool
    wins: tuple[Value, ...]


def prospects(board: Board, me: int, *, my_turn: bool = True) -> Prospects:
    """What the model makes of the table, with the chances scaled to add up to 1."""
    rows = evaluate(board, me, my_turn=my_turn).tolist()
    whole = sum(row[BEST] for row in rows)
    stay, hit, best = (min(1.0, max(0.0, chance / whole)) for chance in rows[me])
    wins = tuple(max(0.0, row[BEST] / whole) for row in rows)
    if me not in board.movers():
        return Prospects(best, None, False, wins)
    if not board.seats[me].can_stay:
        return Prospects(None, hit, True, wins)
    # When staying is sure to lose, hit: a hand can go further than the model follows it.
    return Prospects(stay, hit, hit > stay * (1 + _NOISE) or not stay, wins)


def rank_targets(board: Board, me: int, card: int, targets: list[int]) -> dict[int, Prospects]:
    """The table after each target of my action card, best for me first. The others move next."""
    after = {
        seat: prospects(after_action(board, card, seat), me, my_turn=False) for seat in targets
    }
    ranked = sorted(targets, key=lambda seat: (-float(after[seat].wins[me]), seat == me))
    return {seat: after[seat] for seat in ranked}


def evaluate(
    board: Board,
    me: int,
    *,
    my_turn: bool = True,
    race: Floats | None = None,
    by_turns: bool = False,
) -> Floats:
    """Each seat's chances, by `STAY`, `HIT` and `BEST`; `contest` says which of them are final."""
    race = race_to(board.target, len(board.seats)) if race is None else race
    facts, first, later = chains(board, len(race) - board.target)
    return contest(race, facts, first, later, me, my_turn, by_turns)


def chains(board: Board, shift: int) -> tuple[Ints, Floats, Floats]:
    """The seats as the kernels read them, with `shift` added to each total, and their chains."""
    pile = board.next_cards()
    spare = board.discards if pile is board.pile else no_cards()
    movers = board.movers()
    facts = np.array(
        [
            (
                seat.total + shift,
                seat.score,
                index in movers,
                seat.can_stay,
                seat.forced_draws,
                seat.freeze_pending,
            )
            for index, seat in enumerate(board.seats)
        ],
        dtype=np.int64,
    )
    rows = bytearray().join([*(seat.hand for seat in board.seats), pile, spare])
    cards = np.frombuffer(rows, np.uint8).reshape(-1, len(pile))
    return facts, *score_chains(cards, facts)


def after_action(board: Board, card: int, target: int) -> Board:
    """The table once `target` has been given an action card, and before it draws for it."""
    seat = board.seats[target]
    if card == FREEZE_INDEX and not seat.forced_draws:
        seat = replace(seat, status="frozen", freeze_pending=False)
    elif card != SECOND_CHANCE_INDEX:
        owed, frozen = draws.after_action(card, seat.forced_draws, seat.freeze_pending)
        seat = replace(seat, forced_draws=owed, freeze_pending=frozen)
    else:
        seat = replace(seat, hand=seat.hand.copy())
        seat.add(card)
    return replace(board, seats=[*board.seats[:target], seat, *board.seats[target + 1 :]])
