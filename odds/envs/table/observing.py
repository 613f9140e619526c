"""What an agent sees of the referee's state, and which actions it may take."""

import numpy as np
from numpy.typing import NDArray

from odds.envs.actions import Mask
from odds.envs.encoding import PASS, Bounds, Observation
from odds.kernels.compiled import Bytes, Ints, inlined, lean_kernel
from odds.table.edition import Edition
from odds.table.referee import codes, rounds
from odds.table.referee.codes import CHOICE, HIT, PICK, STAY, TARGET, Game, GameState

_FLAG = (0, 1)


def numbered_moves(edition: Edition, players: int, seat: int) -> list[int]:
    """The referee's move for each action of a seat."""
    seats = [(seat + place) % players for place in range(players)]
    held = [index for index, card in enumerate(edition.catalogue) if card.kind != "action"]
    picks = [codes.pick(each, card) for each in seats for card in held]
    return [STAY, HIT, *map(codes.aim_at, seats), *(picks if edition.carried_out_cards else [])]


def observed(edition: Edition, game: np.void) -> Bounds:
    """In the order in which `_write` has them."""
    target, scores = int(game["target"]), edition.score_range(game)
    copies = {card.id: (0, card.copies * int(game["deck_count"])) for card in edition.catalogue}

    def cards(place: str, *, is_one: bool = False) -> Bounds:
        return {f"{place}.{card}": _FLAG if is_one else each for card, each in copies.items()}

    most = target + scores[1]
    bounds: dict[str, tuple[float, float]] = {}
    for seat in range(game["players"]):
        bounds[f"players.{seat}.total"] = (-most if scores[0] < 0 else 0, most)
        bounds[f"players.{seat}.score"] = scores
        bounds |= {f"players.{seat}.{flag}": _FLAG for flag in ("active", "busted", "dealer")}
        bounds |= cards(f"players.{seat}.hand")
    bounds |= {**cards("draw_pile"), **cards("discards"), **cards("action_card", is_one=True)}
    bounds["target"] = (0, target)
    bounds |= dict.fromkeys(("reshuffled", "must_hit_or_stay", "must_aim"), _FLAG)
    if edition.carried_out_cards:
        bounds["must_pick"] = _FLAG
        bounds |= {f"first_pick.seat.{seat}": _FLAG for seat in range(game["players"])}
        bounds |= cards("first_pick.card", is_one=True)
    return bounds


@lean_kernel
def observe(
    states: GameState, seats: Ints, kinds: int, most_total: int, observations: Observation
) -> None:
    """Fill in a row of zeros for each game. The edition has so many `kinds` of card."""
    for index in range(len(states)):
        _write(states[index], seats[index], kinds, most_total, observations[index])


@inlined
def _write(game: Game, me: int, kinds: int, most_total: int, row: Observation) -> None:
    at, seat = 0, me
    for _ in range(game.players):
        seen = game.seats[np.uint32(seat)]
        _put(row, at, max(-most_total, min(seen.total, most_total)))
        _put(row, at + 1, seen.score)
        _put(row, at + 2, seen.status == codes.ACTIVE)
        _put(row, at + 3, seen.status == codes.BUSTED)
        _put(row, at + 4, seat == game.dealer)
        at = _put_cards(row, at + 5, seen.hand, kinds)
        seat = seat + 1 if seat + 1 < game.players else 0
    at = _put_cards(row, at, game.pile, kinds)
    at = _put_cards(row, at, game.discards, kinds)
    if game.awaits in (TARGET, PICK) and game.card != codes.NONE:
        _put(row, at + game.card, 1)
    at, is_mine = at + kinds, game.seat == me
    _put(row, at, game.target)
    _put(row, at + 1, game.reshuffled)
    _put(row, at + 2, is_mine & (game.awaits == CHOICE))
    _put(row, at + 3, is_mine & (game.awaits == TARGET))
    if game.awaits == PICK:
        _put(row, at + 4, is_mine)
        if game.first_pick:
            holder, card = codes.picked(game.first_pick)
            _put(row, at + 5 + (holder - me) % game.players, 1)
            _put(row, at + 5 + game.players + card, 1)


@inlined
def _put(row: Observation, at: int, value: int) -> None:
    row[np.uint32(at)] = value


@inlined
def _put_cards(row: Observation, at: int, copies: Bytes, kinds: int) -> int:
    for card in range(kinds):
        row[np.uint64(at + card)] = copies[np.uint64(card)]
    return at + kinds


@lean_kernel
def mark_legal(states: GameState, seats: Ints, moves: NDArray[np.int64], masks: Mask) -> None:
    """Fill in an empty mask for each game. `moves` has each seat's `numbered_moves`."""
    for index in range(len(states)):
        game = states[index]
        if game.awaits == CHOICE:
            masks[index, 0] = masks[index, 1] = True
        elif game.awaits in (TARGET, PICK):
            for action in range(masks.shape[1]):
                masks[index, action] = rounds.is_legal(game, moves[seats[index], action])
        else:
            masks[index, PASS] = True
