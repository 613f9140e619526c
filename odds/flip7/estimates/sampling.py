"""An estimate of a hit's value, bounded from both sides, for two decks past the work budget.

The referee deals rounds to their end. A card's *luck* is the approximate value after it, less the
mean of that over the pile. Luck averages 0 under any way of playing, so taking it off a round's
result keeps the mean and removes most of the noise. Then playing by the approximation gives a lower
bound on best play, and stopping at the best moment in hindsight gives an upper one (Rogers'
duality). Both hold for any approximation, and they meet where it is right.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np

from odds.checkpoints import checkpoint
from odds.flip7.estimates.approximate_values import (
    Approximation,
    approximate,
    hit_value,
    rough_hit_value,
)
from odds.flip7.estimates.lone_hand import begin_trial, lone_hand
from odds.flip7.position import Position
from odds.flip7.rules.cards import IDS, SECOND_CHANCE_INDEX
from odds.flip7.rules.referee import apply
from odds.flip7.rules.scoring import TOP_SCORE, top_score
from odds.flip7.solver.round import Round, utility_of
from odds.kernels.compiled import Floats, Ints, helper, inlined, lean_kernel
from odds.method import Z_95, Estimate, tidy
from odds.stopping.objective import ExpectedScore, ScaledUtility
from odds.stopping.outcomes import Outcomes
from odds.table.cards import MOST_DECKS
from odds.table.referee.codes import BANKING, BUSTED, CHOICE, FLIPPED_7, STATUSES, Game, GameState
from odds.table.referee.dealing import deal

SEED = 7
TRIALS = 25_000
OUTCOME_TRIALS = 200_000

_FEWEST_A_CARD = 400
_CLEAR_MARGIN = 0.1  # As a share of a hit's value.
_SMALL_PILE = 20


class _Approximations(NamedTuple):
    first: Approximation
    reshuffled: Approximation
    utility: Floats
    after: Floats  # Room for `hit_value`.


@dataclass(frozen=True)
class Sample:
    """What follows a hit, over all rounds and by the card that comes first."""

    value: Estimate
    after: dict[str, Estimate]
    outcomes: Outcomes | None
    trials: int


def sample_hit(position: Position, *, trials: int = TRIALS, outcome_trials: int = 0) -> Sample:
    """Play out a hit from `position`, which must have a card to draw."""
    objective, pile = position.objective, position.next_pile
    utility = utility_of(objective, origin=objective.worth(0))  # Approximated with a bust at 0.
    approx = _approximations(position, utility.floats)
    worths = utility.floats[: top_score(MOST_DECKS, position.rules.bonus) + 1]
    ends, after, span = {}, {}, (worths.min(), worths.max())
    for card, copies in pile.items():
        checkpoint()
        ends[card] = np.empty((2, max(_FEWEST_A_CARD, trials * copies // pile.size)))
        games, dealers = lone_hand(position)
        _bound(games, dealers, approx, IDS.index(card), ends[card])
        stay = utility.floats[games["seats"]["score"][0, 0]]
        known = {BANKING: (stay, stay), CHOICE: (stay, span[1])}.get(games["awaits"][0], span)
        after[card] = _estimate([(1.0, ends[card])], utility, *known)
    value = _estimate(((pile[card] / pile.size, ends[card]) for card in pile), utility, *span)
    outcomes = _outcomes(position, approx, outcome_trials, value) if outcome_trials else None
    return Sample(value, after, outcomes, sum(each.shape[1] for each in ends.values()))


def _approximations(position: Position, utility: Floats) -> _Approximations:
    first, *others = Round(position).pile_passes
    is_alone, later = position.actions == "self", None
    valued = partial(approximate, is_alone=is_alone, flip7_bonus=position.rules.bonus)
    if others:
        later = valued(others[-1].hand, others[-1].pile, utility)
    approx = valued(first.hand, first.pile, utility, later=later)
    return _Approximations(approx, later or approx, utility, np.zeros(len(IDS)))


def _estimate(
    parts: Iterable[tuple[float, Floats]], utility: ScaledUtility, least: float, most: float
) -> Estimate:
    """From each first card's chance and its rounds' two bounds, and what the value lies between."""
    means, variances, trials = np.zeros(2), np.zeros(2), 0
    for chance, ends in parts:
        means += chance * ends.mean(axis=1)
        variances += chance**2 * ends.var(axis=1, ddof=1) / ends.shape[1]
        trials += ends.shape[1]
    unseen = (most - least) / trials  # For rounds too rare to have been dealt.
    below, above = (hypot(Z_95 * sqrt(variance), unseen) for variance in variances)
    scaled = np.clip([means[0], means[0] - below, means[1] + above], least, most)
    return Estimate(*(tidy(utility.value(each)) for each in scaled.tolist()))


def _outcomes(
    position: Position, approx: _Approximations, trials: int, value: Estimate
) -> Outcomes:
    ends = np.zeros((len(STATUSES), TOP_SCORE + 1), np.int64)
    checkpoint()
    _count(*lone_hand(position), approx, trials, ends)
    counts, scores = ends.sum(axis=0), np.arange(TOP_SCORE + 1)
    mean = Estimate.of_mean(int(counts @ scores), int(counts @ scores**2), trials)
    if isinstance(position.objective, ExpectedScore):
        mean = value
    busts, flip7s = ends[[BUSTED, FLIPPED_7]].sum(axis=1).tolist()
    return Outcomes.of_sample(mean, dict(enumerate(counts.tolist())), busts, flip7s)


@inlined
def _hit_value(approx: _Approximations, game: Game, saves: int) -> float:
    if game.reshuffled or game.pile_size <= 1:
        return hit_value(approx.reshuffled, game, saves, approx.utility, approx.after)
    return hit_value(approx.first, game, saves, approx.utility, approx.after)


@inlined
def _stays(approx: _Approximations, game: Game, saves: int) -> bool:
    """Look a card ahead only where the rough value of a hit leaves a doubt."""
    stay = approx.utility[game.seats[0].score]
    if game.pile_size <= _SMALL_PILE:
        hit = stay
    elif game.reshuffled:
        hit = rough_hit_value(approx.reshuffled, game, saves)
    else:
        hit = rough_hit_value(approx.first, game, saves)
    if abs(hit - stay) <= _CLEAR_MARGIN * abs(hit):
        hit = _hit_value(approx, game, saves)
    return bool(stay >= hit)


@helper
def _take(game: Game, card: int, saves: int) -> int:
    """Draw `card`, and count the Second Chances spent on the pile that the next one comes from."""
    hand = game.seats[0].hand
    second_chances = hand[SECOND_CHANCE_INDEX]
    apply(game, card)
    return saves + (second_chances > hand[SECOND_CHANCE_INDEX]) if game.pile_size else 0


@lean_kernel
def _bound(
    games: GameState, dealers: GameState, approx: _Approximations, first_card: int, ends: Floats
) -> None:
    """Each round's result less its luck: `ends[0]` as played, and `ends[1]` in hindsight.

    It leaves `games[0]` with the first card drawn.
    """
    game, dealer, me = games[1], dealers[0], games[1].seats[0]
    first_saves = _take(games[0], first_card, 0)
    for trial in range(ends.shape[1]):
        begin_trial(game, games[0], dealer, SEED + first_card, trial)
        saves, luck, best, has_stayed = first_saves, 0.0, -np.inf, False
        while True:
            is_over, stay = game.awaits == BANKING, approx.utility[me.score]
            hit = -np.inf if is_over else _hit_value(approx, game, saves)
            if is_over or game.awaits == CHOICE:
                best = max(best, stay - luck)
                if not has_stayed and stay >= hit:
                    ends[0, trial], has_stayed = stay - luck, True
            if is_over:
                break
            card = deal(dealer, game)
            luck += approx.after[card] - hit
            saves = _take(game, card, saves)
        ends[1, trial] = best


@lean_kernel
def _count(
    games: GameState, dealers: GameState, approx: _Approximations, trials: int, ends: Ints
) -> None:
    """Play by `approx`, and count the rounds in `ends`, by [the hand's last status][score]."""
    game, dealer, me = games[1], dealers[0], games[1].seats[0]
    for trial in range(trials):
        begin_trial(game, games[0], dealer, SEED, trial)
        saves = _take(game, deal(dealer, game), 0)
        while game.awaits != BANKING:
            if game.awaits == CHOICE and _stays(approx, game, saves):
                break
            saves = _take(game, deal(dealer, game), saves)
        ends[me.status, me.score] += 1
