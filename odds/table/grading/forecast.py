"""The kernels of a forecast: each seat's chance to win, if all play as they have been seen to.

A seat chooses by its `Habits`. A copy of the network values the states in which a card is awaited.
"""

from collections.abc import Callable
from functools import cache
from math import exp, sqrt
from typing import Annotated, NamedTuple, TypeAlias

import numpy as np

from odds.kernels.compiled import Floats, helper, inlined, template
from odds.kernels.machine import random_below
from odds.kernels.records import Floats32, Record, Records
from odds.table.arena.loop import Aims, CompiledBot
from odds.table.cards import MOST_PLAYERS
from odds.table.edition import Edition
from odds.table.network.network import INPUTS, Describe, Network, run_network
from odds.table.referee import codes, dealing, rounds
from odds.table.referee.codes import CARD, CHOICE, HIT, STAY, Apply, Game, GameState
from odds.table.winning.lookahead import Work, copy_wins, look, step

# The traits of a choice between hit and stay. The edge is what a hit adds to the chance to win.
CONSTANT, EDGE, RELATIVE_EDGE, FIRST_FEATURE = range(4)
TRAITS = 20
FIRST_BADGE_INPUT = INPUTS - 2  # No edition describes a state with these two.
_SURE = 0.02  # A choice that is rarer than this is not followed.
_LAMBDA = 0.85  # Of temporal-difference learning.

Feature: TypeAlias = Callable[[Game, int], float]


class Habits(Record):
    """How a player chooses. Its `badge` lets the network tell it from the others."""

    weights: Annotated[Floats, float, TRAITS]  # Times the traits, they are the log odds of a hit.
    aims_to_win: int  # Or else as the built-in bots do.
    badge: Annotated[Floats32, np.float32, 2]


class Forecast(Record):
    network: Network
    habits: Annotated[list[Habits], Habits, MOST_PLAYERS]  # By seat.
    built_in: CompiledBot
    features: int
    traits: Annotated[Floats, float, TRAITS]
    later: Game
    wins: Annotated[Floats, float, MOST_PLAYERS]
    # Each seat's chance after each card that can come, and its mean over them.
    after: Annotated[Floats, float, codes.KINDS, MOST_PLAYERS]
    mean: Annotated[Floats, float, MOST_PLAYERS]


@helper
def _read_traits(
    apply: Apply, describe: Describe, feature: Feature, work: Work, forecast: Forecast, game: Game
) -> None:
    look(apply, describe, work, game, 0.0, False)
    stay, hit, traits = work.frames[0].worths[0], work.frames[0].worths[1], forecast.traits
    chance = (stay + hit) / 2
    traits[CONSTANT], traits[EDGE] = 1, hit - stay
    traits[RELATIVE_EDGE] = (hit - stay) / sqrt(chance * (1 - chance) + 1e-6)
    for which in range(forecast.features):
        traits[FIRST_FEATURE + which] = feature(game, which)


@helper
def _chance_to_hit(
    apply: Apply, describe: Describe, feature: Feature, work: Work, forecast: Forecast, game: Game
) -> float:
    _read_traits(apply, describe, feature, work, forecast, game)
    log_odds = 0.0
    for trait in range(TRAITS):
        log_odds += forecast.habits[game.seat].weights[trait] * forecast.traits[trait]
    chance = 1 / (1 + exp(-log_odds))
    return 0.0 if chance < _SURE else 1.0 if chance > 1 - _SURE else chance


@helper
def _aim(
    apply: Apply, describe: Describe, aims: Aims, work: Work, forecast: Forecast, game: Game
) -> int:
    if forecast.habits[game.seat].aims_to_win:
        return look(apply, describe, work, game, 0.0, False)
    return aims(game, forecast.built_in)


@helper
def _describe(describe: Describe, forecast: Forecast, game: Game) -> None:
    inputs = forecast.network.inputs
    describe(game, inputs)
    for seat in range(game.players):
        for place in range(INPUTS - FIRST_BADGE_INPUT):
            inputs[seat, FIRST_BADGE_INPUT + place] = forecast.habits[seat].badge[place]


@inlined
def _add(total: Floats, share: float, wins: Floats, game: Game) -> None:
    for seat in range(game.players):
        total[seat] += share * wins[seat]


@helper
def _foresee(
    apply: Apply,
    describe: Describe,
    feature: Feature,
    aims: Aims,
    work: Work,
    forecast: Forecast,
    game: Game,
) -> None:
    """Fill `after` and `mean`. After each card, choices are followed until another is awaited."""
    later = forecast.later
    for seat in range(game.players):
        forecast.mean[seat] = 0
    for card in range(codes.KINDS):
        if not rounds.copies_left(game, card):
            continue
        rounds.copy_game(later, game)
        step(apply, later, card)
        after, share = forecast.after[card], 1.0  # The share is the chance of getting this far.
        for seat in range(game.players):
            after[seat] = 0
        while share:
            if later.awaits == codes.BANKING:
                rounds.bank(later)
            if later.awaits == codes.NOTHING:
                for seat in range(game.players):
                    after[seat] += share * rounds.share_of_win(later, seat)
                break
            if later.awaits > CHOICE:
                step(apply, later, _aim(apply, describe, aims, work, forecast, later))
                continue
            draws = 1.0
            if later.awaits == CHOICE:
                draws = _chance_to_hit(apply, describe, feature, work, forecast, later)
            if draws:
                later.awaits = CARD
                _describe(describe, forecast, later)
                run_network(forecast.network, later, forecast.wins)
                _add(after, share * draws, forecast.wins, game)
            share *= 1 - draws
            if share:
                later.awaits = CHOICE
                step(apply, later, STAY)
        _add(forecast.mean, rounds.copies_left(game, card) / rounds.cards_left(game), after, game)


@template
def _rehearse_with(
    apply: Apply,
    describe: Describe,
    feature: Feature,
    aims: Aims,
    work: Work,
    forecast: Forecast,
    game: Game,
    from_total: int,
    inputs: Floats32,
    notes: Floats,
) -> int:
    """Play on by the habits, for as many cards as `inputs` has room for, and count them.

    `notes[0]` ends with the chances to learn: the mean over the next card, and a share of all that
    the forecast later had to change its mind. No card is noted until a total is `from_total`.
    """
    wanted, said, count, highest = notes[0], notes[1], 0, 0
    dealing.lay_out(work.dealer, game)
    for _ in range(codes.MOST_MOVES):
        if game.awaits == codes.BANKING:
            rounds.bank(game)
        if game.awaits == codes.NOTHING or count == len(inputs):
            break
        if game.awaits == CHOICE:
            chance = _chance_to_hit(apply, describe, feature, work, forecast, game)
            move = HIT if random_below(work.dealer, 1000) < 1000 * chance else STAY
        elif game.awaits != CARD:
            move = _aim(apply, describe, aims, work, forecast, game)
        else:
            move = dealing.deal(work.dealer, game)
            highest = max(highest, game.seats[game.seat].total)
            if highest >= from_total:
                _foresee(apply, describe, feature, aims, work, forecast, game)
                copy_wins(wanted[count], forecast.mean, game)
                copy_wins(said[count], forecast.after[move], game)
                _describe(describe, forecast, game)
                for seat in range(game.players):
                    for place in range(INPUTS):
                        inputs[count, seat, place] = forecast.network.inputs[seat, place]
                count += 1
        step(apply, game, move)
    for later in range(count - 1, 0, -1):
        for seat in range(game.players):
            wanted[later - 1, seat] += _LAMBDA * (wanted[later, seat] - said[later - 1, seat])
    return count


class ForecastKernels(NamedTuple):
    read_traits: Callable[[Records, Records, GameState], None]
    foresee: Callable[[Records, Records, GameState], None]
    rehearse: Callable[[Records, Records, GameState, int, Floats32, Floats], int]


@cache
def kernels_of(edition: Edition) -> ForecastKernels:
    rules = edition.kernels
    apply, describe, feature, aims = rules.apply, rules.describe, rules.feature, rules.aims

    @rules.compile
    def read_traits(work: Records, forecast: Records, state: GameState) -> None:
        _read_traits(apply, describe, feature, work[0], forecast[0], state[0])

    @rules.compile
    def foresee(work: Records, forecast: Records, state: GameState) -> None:
        _foresee(apply, describe, feature, aims, work[0], forecast[0], state[0])

    @rules.compile
    def rehearse(
        work: Records,
        forecast: Records,
        state: GameState,
        from_total: int,
        inputs: Floats32,
        notes: Floats,
    ) -> int:
        return _rehearse_with(
            apply,
            describe,
            feature,
            aims,
            work[0],
            forecast[0],
            state[0],
            from_total,
            inputs,
            notes,
        )

    return ForecastKernels(read_traits, foresee, rehearse)
