"""Searches every state to the round's end, with a memo. It gives up when the memo is full.

Each state that is solved becomes a node, numbered after all that it leads to. Its edges are its
cards, or its best move, so that a second pass can count the same play in fractions.
"""

from collections.abc import Callable
from fractions import Fraction
from math import comb, factorial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from odds.kernels.compiled import Bytes, Floats, Ints, helper, inlined, template
from odds.kernels.machine import ROW, mixed, word
from odds.table.cards import FLIP7_NUMBERS
from odds.table.network.network import Describe
from odds.table.referee import codes, rounds
from odds.table.referee.codes import CARD, Apply, Game
from odds.table.winning.lookahead import (
    LEVELS,
    Frame,
    Work,
    copy_wins,
    evaluate,
    list_moves,
    step,
    take_in,
)

FULL, PAUSED = -1, -2
_FIRST_EDGE, _END_OF_EDGES, IS_MODELLED = range(3)  # A node's columns.
_NODES_AT_ONCE = 50_000
_SAME = 1e-13  # Chances that differ by less are equal but for rounding.
_EDGES_A_NODE = 6
_WAYS_TO_A_HAND = 20  # As measured. They differ in turns, stays and cancelled duplicates.


class Memo(NamedTuple):
    """A node is modelled if its value rests on a later round."""

    keys: NDArray[np.uint64]
    places: NDArray[np.int32]  # The node of each key, plus 1.
    wins: Floats
    nodes: NDArray[np.int32]
    edges: NDArray[np.int32]  # The node that each leads to, and its copies.
    used: Ints  # Nodes, and edges.


def empty_memo(nodes: int, players: int) -> Memo:
    slots = 1 << (3 * nodes // 2).bit_length()
    return Memo(
        np.empty(slots, np.uint64),
        np.zeros(slots, np.int32),
        np.empty((nodes, players)),
        np.empty((nodes, 3), np.int32),
        np.empty((_EDGES_A_NODE * nodes, 2), np.int32),
        np.zeros(2, np.int64),
    )


@inlined
def _with_row(key: np.uint64, cards: Bytes) -> np.uint64:
    for place in range(ROW // 8):
        key = mixed(key + word(cards, place))
    return key


@helper
def _key(game: Game, last_live_status: int) -> np.uint64:
    """All that bears on the rest of the game. Two states share a key once in 2**64."""
    whose = game.awaits | (game.seat << 4) | (game.owed << 12) | (game.reshuffled << 20)
    if game.owed | game.waiting_count:
        whose |= (game.turn << 24) | (game.set_aside << 32) | (game.first_pick << 40)
    key = mixed((np.uint64(game.rounds) << np.uint64(56)) ^ np.uint64(whose))
    key = _with_row(mixed(key + np.uint64(game.undealt & game.active)), game.pile)
    key = _with_row(key, game.discards)
    for place in range(game.waiting_count):
        waiting = game.waiting[place]
        packed = waiting.card + 256 * (
            waiting.drawer + 256 * (waiting.target + 256 * waiting.draws)
        )
        key = mixed(key + np.uint64(packed))
    for seat in range(game.players):
        me = game.seats[seat]
        key = mixed(key + np.uint64((me.total * 1024 + me.score) * 8 + me.status))
        if me.status <= last_live_status:
            key = _with_row(key, me.hand)
    return np.uint64(key)


@inlined
def _slot(memo: Memo, key: np.uint64) -> int:
    last = len(memo.keys) - 1
    slot = np.int64(key >> np.uint64(1)) & last
    while memo.places[slot] and memo.keys[slot] != key:
        slot = (slot + 1) & last
    return int(slot)


@inlined
def _remember(memo: Memo, frame: Frame) -> int:
    game, node, edge = frame.game, memo.used[0], memo.used[1]
    if node == len(memo.nodes) or edge + codes.KINDS > len(memo.edges):
        return FULL
    memo.nodes[node, _FIRST_EDGE] = edge
    for tried in range(frame.count):
        if game.awaits == CARD or tried == frame.best:
            copies = rounds.copies_left(game, frame.moves[tried]) if game.awaits == CARD else 1
            memo.edges[edge, 0], memo.edges[edge, 1] = frame.children[tried], copies
            edge += 1
    memo.nodes[node, _END_OF_EDGES], memo.nodes[node, IS_MODELLED] = edge, frame.is_modelled
    copy_wins(memo.wins[node], frame.wins, game)
    slot = _slot(memo, frame.key)
    memo.keys[slot], memo.places[slot] = frame.key, node + 1
    memo.used[0], memo.used[1] = node + 1, edge
    return int(node)


@template
def search_with(
    apply: Apply,
    describe: Describe,
    gain: Callable[[Game], float],
    work: Work,
    start: Game,
    memo: Memo,
    last_live_status: int,
) -> int:
    """The node of `start`; or FULL; or PAUSED, and then another call goes on from the memo.

    Hands count only in seats up to `last_live_status`.
    A seat whose chance is the same either way plays for points: it hits if the next card gains.
    """
    level, node, is_new = 0, FULL, True
    rounds.copy_game(work.frames[0].game, start)
    work.frames[0].game.logs_events, pause_at = False, memo.used[0] + _NODES_AT_ONCE
    while level >= 0:
        frame = work.frames[level]
        game = frame.game
        if is_new:
            if game.awaits == codes.BANKING:
                rounds.bank(game)
            is_won = game.awaits == codes.NOTHING
            frame.key = np.uint64(game.winners) if is_won else _key(game, last_live_status)
            node, is_new = memo.places[_slot(memo, frame.key)] - 1, False
            if node >= 0:
                level -= 1
                continue
            frame.count = frame.tried = frame.best = frame.is_modelled = 0
            if is_won or game.rounds > start.rounds:
                evaluate(describe, work, game, frame.wins)
                frame.is_modelled = not is_won
            else:
                frame.count = list_moves(game, frame.moves)
                for seat in range(game.players):
                    frame.wins[seat] = 0
        else:
            frame.children[frame.tried] = node
            frame.is_modelled |= memo.nodes[node, IS_MODELLED]
            mine = memo.wins[node, game.seat]
            if game.awaits != CARD and frame.tried:
                is_keen = game.awaits == codes.CHOICE and gain(game) > 0
                frame.worths[frame.best] += -_SAME if is_keen else _SAME
            take_in(frame, memo.wins[node])
            if game.awaits != CARD and mine > 1 - _SAME and not memo.nodes[node, IS_MODELLED]:
                frame.count = frame.tried  # Nothing beats a sure win.
        if frame.tried == frame.count:
            node, level = _remember(memo, frame), level - 1
        elif level == LEVELS - 1 or work.evaluations > work.most_evaluations:
            node = FULL
        elif memo.used[0] >= pause_at:
            node = PAUSED
        else:
            rounds.copy_game(work.frames[level + 1].game, game)
            step(apply, work.frames[level + 1].game, frame.moves[frame.tried] + 0)
            level, is_new, node = level + 1, True, 0
        if node < 0:
            break
    return node


def in_fractions(memo: Memo, root: int, deck_size: int) -> tuple[Fraction, ...]:
    """The chances at a node from which every path decides the game."""
    whole = factorial(deck_size) ** 2  # Each of two piles is drawn down from at most that size.
    nodes, edges = memo.nodes[: root + 1].tolist(), memo.edges
    shares, wins = {root: whole}, [Fraction(0)] * memo.wins.shape[1]
    for node in range(root, -1, -1):
        if share := shares.pop(node, 0):
            leads_to = edges[nodes[node][_FIRST_EDGE] : nodes[node][_END_OF_EDGES]].tolist()
            if not leads_to:
                for seat in (winners := np.flatnonzero(memo.wins[node])):
                    wins[seat] += Fraction(share, len(winners))
            share //= sum(copies for _, copies in leads_to) or 1
            for child, copies in leads_to:
                shares[child] = shares.get(child, 0) + share * copies
    return tuple(share / whole for share in wins)


def predicted_states(game: np.void, number_cards: int) -> float:
    """Very roughly: the hands that can be made, times the places that other cards can take."""
    seats = [seat for seat in game["seats"][: game["players"]] if seat["status"] == codes.ACTIVE]
    if not seats or game["awaits"] >= codes.BANKING:
        return 1
    pile = game["pile"].astype(int)
    others = pile[number_cards:].sum()
    if not game["reshuffled"] and pile.sum() <= others + sum(
        FLIP7_NUMBERS - each["numbers"] for each in seats
    ):
        pile += game["discards"]
    ways = float(np.prod(1 + len(seats) * np.minimum(pile[number_cards:], 2), dtype=float))
    for seat in seats:
        new = int(np.count_nonzero((pile > 0)[:number_cards] > seat["hand"][:number_cards]))
        ways *= sum(comb(new, drawn) for drawn in range(FLIP7_NUMBERS - seat["numbers"] + 1))
    return _WAYS_TO_A_HAND * ways
