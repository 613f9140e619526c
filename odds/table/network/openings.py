"""The states from which training plays: ordinary ones, and all the others that people ask about."""

from functools import cache

import numpy as np
from numpy.random import Generator

from odds.kernels.compiled import Bytes, Floats, Ints
from odds.table.cards import HIGHEST_BONUS, MOST_PLAYERS_A_DECK, TARGET
from odds.table.edition import Edition
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.referee.referee import Referee
from odds.table.table import HIGHEST_TARGET

# Seats at a table, and how often so many play. Large tables have many more moves.
_SEATS = {2: 470, 3: 230, 4: 200, 5: 45, 6: 25, 8: 20, 11: 4, 15: 2, 20: 1, 34: 0.3}
_SHARES_UP_TO = np.cumsum([*_SEATS.values()]) / sum(_SEATS.values())
_HOUSE_RULES_SHARE, _EACH_RULE_SHARE = 0.4, 0.35
_NUMBERS = 13  # Both editions' catalogues start with as many plain numbers.


@cache
def _new_game(edition: Edition, seats: int, decks: int) -> GameState:
    state = Referee(edition, edition.table_type([{}] * seats, deck_count=decks)).state
    state["logs_events"] = False
    return state


def opening(edition: Edition, brutal_share: float, random: Generator) -> GameState:
    """The start of a round. Only distances to the target matter, so all have the highest."""
    seats = [*_SEATS][np.searchsorted(_SHARES_UP_TO, random.random())]
    decks = 2 if random.random() < 0.07 + 0.8 * (seats > MOST_PLAYERS_A_DECK) else 1
    state = _new_game(edition, seats, decks).copy()
    game = state[0]
    game["target"], game["brutal"] = HIGHEST_TARGET, random.random() < brutal_share
    game["seats"]["total"][:seats] = HIGHEST_TARGET - _points_to_go(seats, random)
    if random.random() < _HOUSE_RULES_SHARE:
        _choose_rules(edition, game, random)
    if random.random() < 0.75 and not game["shuffles_each_round"]:
        _set_pile(game, random.binomial(game["pile"], random.uniform(0.05, 1)))
    return state


def _points_to_go(seats: int, random: Generator) -> Ints:
    kind, behind = random.random(), random.exponential(10 * 7 ** random.random(), seats)
    if kind < 0.12:  # A new game.
        return np.full(seats, TARGET if kind < 0.07 else int(TARGET ** random.random()))
    if kind < 0.27:  # A long one.
        to_go = random.uniform(0, HIGHEST_TARGET) + behind * random.uniform(1, 4)
    elif kind < 0.4:  # A playoff.
        to_go = behind / 2
        to_go[random.permutation(seats)[: 2 + (random.random() < 0.2)]] = 0
    else:
        to_go = random.exponential(50) - 8 + behind - behind.min()
    return to_go.astype(np.int64)


def _choose_rules(edition: Edition, game: np.void, random: Generator) -> None:
    ties, shuffle, aim, bonus, missing = random.random(5) < _EACH_RULE_SHARE
    game["ties"] = random.choice([codes.TIED_PLAY_ON, codes.SHARED]) if ties else codes.ALL_PLAY_ON
    game["shuffles_each_round"] = shuffle
    game["aims_after_bust"] = aim and "aim" in edition.table_type.rulebook.after_bust
    if bonus:
        game["flip7_bonus"] = np.clip(random.uniform(-0.1, 1.1), 0, 1) * HIGHEST_BONUS
    if missing:
        lost = _missing(game["pile"], random)
        if (game["pile"] - lost)[1:_NUMBERS].any():
            game["missing"], game["pile"] = lost, game["pile"] - lost
            game["pile_size"] = game["pile"].sum()


def _missing(deck: Bytes, random: Generator) -> Ints:
    """Some cards at random, or every copy of some kinds, or of a run of kinds."""
    kind, kinds = random.random(), np.count_nonzero(deck)
    if kind < 0.35:
        return random.binomial(deck, 0.6 * random.random() ** 2)
    if kind < 0.65:
        return np.where(random.random(len(deck)) < 0.5 * random.random(), deck, 0)
    first, cards = random.integers(kinds), np.arange(len(deck))
    return np.where((cards >= first) & (cards <= first + random.integers(14)), deck, 0)


def rearrange(state: GameState, random: Generator) -> None:
    """Make a lopsided or a nearly empty pile, out of the pile and the discards."""
    game = state[0]
    cards = game["pile"] + game["discards"]
    if game["reshuffled"] or not cards.any():
        return
    if random.random() < 0.25:
        size = min(1 + int(random.exponential(6)), cards.sum())
        _set_pile(game, random.multivariate_hypergeometric(cards.astype(np.int64), size))
    else:
        _set_pile(game, random.binomial(cards, _lopsided_shares(random)))
    if game["pile_size"] and random.random() < 0.15:  # A table need not list its discards.
        unlisted = random.binomial(game["discards"], min(1, 2 * random.random())).astype(np.uint8)
        game["discards"] -= unlisted
        game["face_up"] += unlisted
        game["reshuffled"] = random.random() < 0.2


def _lopsided_shares(random: Generator) -> Floats:
    """Of each card's copies."""
    kind, shares = random.random(), random.random(codes.KINDS)
    if kind < 0.35:
        return shares ** random.uniform(0.5, 4)
    if kind < 0.75:  # Rich in a few numbers.
        shares[:_NUMBERS] = np.where(shares[:_NUMBERS] < random.uniform(0.15, 0.6), 1, 0)
        shares[:_NUMBERS] = np.clip(shares[:_NUMBERS], random.uniform(-0.2, 0.15), 1).clip(0)
        shares[:_NUMBERS] *= min(1, random.uniform(0.5, 1.3))
    else:  # In low numbers, or in high ones.
        slope = random.normal(0, 1) * (np.arange(_NUMBERS) - random.uniform(3, 10))
        shares[:_NUMBERS] = 1 / (1 + np.exp(slope))
    shares[_NUMBERS:] = np.clip(shares[_NUMBERS:] + random.uniform(-1.2, 0.8), 0, 1)
    return shares


def _set_pile(game: np.void, pile: Ints) -> None:
    """The rest of the pile and the discards are discarded."""
    game["discards"] = game["pile"] + game["discards"] - pile
    game["pile"], game["pile_size"] = pile, pile.sum()
