"""The kernels of a forecast: each seat's chance to win, if all play as they have been seen to.

A seat chooses by its `Habits`. A copy of the network values the states in which a card is awaited.
"""

from collections.abc import Callable
from functools import cache
from math import sqrt
from typing import Annotated, NamedTuple, TypeAlias

import numpy as np

from odds.kernels.compiled import Floats, helper, inlined, template
from odds.kernels.dense import aligned_record
from odds.kernels.machine import random_below
from odds.kernels.records import Floats32, Record, Records
from odds.table.arena import loop
from odds.table.arena.loop import Aims, CompiledBot
from odds.table.cards import MOST_PLAYERS
from odds.table.edition import Edition
from odds.table.network.network import INPUTS, Describe, Network, copy_inputs, run_network
from odds.table.referee import codes, dealing, rounds
from odds.table.referee.codes import CARD, CHOICE, HIT, STAY, Apply, Game, GameState
from odds.table.winning.evaluator import Evaluator
from odds.table.winning.lookahead import Work, copy_wins, look, step

# The traits of a choice between hit and stay are its edge, and then the edition's features.
EDGE, LEAF = 0, -1
NODES = 63
FIRST_BADGE_INPUT = INPUTS - 2  # No edition describes a state with these two.
_LINES = 4 * codes.KINDS
_MOST_EVALUATIONS = 5000  # For one look.
BUILT_IN = loop.compiled([loop.Bot(loop.RULES)], ())  # A bot that aims as ours do.
_LAMBDA = 0.85  # Of temporal-difference learning.

Feature: TypeAlias = Callable[[Game, int], float]


class Node(Record):
    """If the `trait` is at most `value`, go to node `below`, or else to the one after that.

    At a LEAF, `value` is the chance to hit.
    """

    trait: int
    value: float
    below: int


class Habits(Record):
    """How a player chooses. Its `badge` lets the network tell it from the others."""

    tree: Annotated[list[Node], Node, NODES]
    aims_to_win: int  # Or else as the built-in bots do.
    badge: Annotated[Floats32, np.float32, 2]


class Line(Record):
    """A way in which the game may go on, and its chance."""

    game: Game
    share: float


class Forecast(Record):
    network: Network
    habits: Annotated[list[Habits], Habits, MOST_PLAYERS]  # By seat.
    built_in: CompiledBot
    lines: Annotated[list[Line], Line, _LINES]  # Those that are yet to be followed.
    drawing: Game
    wins: Annotated[Floats, float, MOST_PLAYERS]
    # Each seat's chance after each card that can come, and its mean over them.
    after: Annotated[Floats, float, codes.KINDS, MOST_PLAYERS]
    mean: Annotated[Floats, float, MOST_PLAYERS]


def room_to_forecast(edition: Edition) -> tuple[Records, Records]:
    """A `Work` with the edition's own network, and a `Forecast` with no habits or network yet."""
    work, forecast = Evaluator(edition).work, aligned_record(Forecast.dtype)
    work["most_evaluations"], forecast["built_in"] = _MOST_EVALUATIONS, BUILT_IN[0]
    return work, forecast


@helper
def _trait(
    apply: Apply, describe: Describe, feature: Feature, work: Work, game: Game, trait: int
) -> float:
    """The edge is what a hit adds to the chance to win, in standard deviations of the result."""
    if trait != EDGE:
        return feature(game, trait - 1)
    look(apply, describe, work, game, 0.0, False)
    stay, hit = work.frames[0].worths[0], work.frames[0].worths[1]
    chance = (stay + hit) / 2
    return float((hit - stay) / sqrt(chance * (1 - chance) + 1e-6))


@helper
def _chance_to_hit(
    apply: Apply, describe: Describe, feature: Feature, work: Work, forecast: Forecast, game: Game
) -> float:
    tree, at = forecast.habits[game.seat].tree, 0
    while tree[at].trait != LEAF:
        seen = _trait(apply, describe, feature, work, game, tree[at].trait)
        at = tree[at].below + (seen > tree[at].value)
    return tree[at].value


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
def _branch(apply: Apply, line: Line, game: Game, move: int, share: float) -> None:
    rounds.copy_game(line.game, game)
    step(apply, line.game, move)
    line.share = share


@helper
def _follow(
    apply: Apply,
    describe: Describe,
    feature: Feature,
    aims: Aims,
    work: Work,
    forecast: Forecast,
    effort: float,
    wins: Floats,
) -> None:
    """The chances of the first line. A card is followed if its line has 1 of the `effort`."""
    count = 1
    for seat in range(MOST_PLAYERS):
        wins[seat] = 0
    while count:
        line = forecast.lines[count - 1]
        game, share = line.game, line.share
        if game.awaits == codes.BANKING:
            rounds.bank(game)
        elif game.awaits == codes.NOTHING:
            for seat in range(game.players):
                wins[seat] += share * rounds.share_of_win(game, seat)
            count -= 1
        elif game.awaits == CHOICE:
            hits = _chance_to_hit(apply, describe, feature, work, forecast, game)
            if 0 < hits < 1:
                _branch(apply, forecast.lines[count], game, HIT, share * hits)
                count, line.share = count + 1, share * (1 - hits)
            step(apply, game, HIT if hits == 1 else STAY)
        elif game.awaits != CARD:
            step(apply, game, _aim(apply, describe, aims, work, forecast, game))
        elif share * effort < 1 or count + codes.KINDS >= _LINES:
            _describe(describe, forecast, game)
            run_network(forecast.network, game.players, forecast.wins)
            _add(wins, share, forecast.wins, game)
            count -= 1
        else:
            rounds.copy_game(forecast.drawing, game)
            count -= 1
            for card in range(codes.KINDS):
                chance = share * _chance_of(forecast.drawing, card)
                if chance:
                    _branch(apply, forecast.lines[count], forecast.drawing, card, chance)
                    count += 1


@inlined
def _chance_of(game: Game, card: int) -> float:
    return rounds.copies_left(game, card) / rounds.cards_left(game)


@helper
def _foresee(
    apply: Apply,
    describe: Describe,
    feature: Feature,
    aims: Aims,
    work: Work,
    forecast: Forecast,
    game: Game,
    effort: float,
) -> None:
    """Fill `after` and `mean`. The cards share the `effort` by their chances."""
    for seat in range(game.players):
        forecast.mean[seat] = 0
    for card in range(codes.KINDS):
        chance = _chance_of(game, card)
        if chance:
            _branch(apply, forecast.lines[0], game, card, 1.0)
            after = forecast.after[card]
            _follow(apply, describe, feature, aims, work, forecast, effort * chance, after)
            _add(forecast.mean, chance, after, game)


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
                _foresee(apply, describe, feature, aims, work, forecast, game, 0.0)
                copy_wins(wanted[count], forecast.mean, game)
                copy_wins(said[count], forecast.after[move], game)
                _describe(describe, forecast, game)
                copy_inputs(inputs[count], forecast.network.inputs, game.players)
                count += 1
        step(apply, game, move)
    for later in range(count - 1, 0, -1):
        for seat in range(game.players):
            wanted[later - 1, seat] += _LAMBDA * (wanted[later, seat] - said[later - 1, seat])
    return count


class ForecastKernels(NamedTuple):
    read_traits: Callable[[Records, GameState, Floats], None]
    foresee: Callable[[Records, Records, GameState, float], None]
    rehearse: Callable[[Records, Records, GameState, int, Floats32, Floats], int]


@cache
def kernels_of(edition: Edition) -> ForecastKernels:
    rules = edition.kernels
    apply, describe, feature, aims = rules.apply, rules.describe, rules.feature, rules.aims

    @rules.compile
    def read_traits(work: Records, state: GameState, traits: Floats) -> None:
        for trait in range(len(traits)):
            traits[trait] = _trait(apply, describe, feature, work[0], state[0], trait)

    @rules.compile
    def foresee(work: Records, forecast: Records, state: GameState, effort: float) -> None:
        _foresee(apply, describe, feature, aims, work[0], forecast[0], state[0], effort)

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
