"""Estimates for two-deck positions past the work budget.

The referee deals rounds once, hitting to the end. Any strategy's round is the start of one of
those, so all strategies are tried on the same cards.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from odds.checkpoints import checkpoint
from odds.flip7.analysis import Analysis
from odds.flip7.assumptions import GIVE_AWAY, RUNS_DRY
from odds.flip7.estimates.lone_hand import begin_trial, lone_hand
from odds.flip7.position import Position
from odds.flip7.rules.referee import apply
from odds.flip7.strategies.in_play import FEATURES, feature
from odds.flip7.strategies.state import VOCABULARY
from odds.kernels.compiled import Floats, Ints, lean_kernel
from odds.method import Estimate, Method
from odds.stopping.bots import Bot
from odds.stopping.features import Column, Picked
from odds.stopping.objective import ExpectedScore, Objective, Reach
from odds.stopping.outcomes import Outcomes
from odds.stopping.strategy import Bitmap, Rules
from odds.table.referee.codes import BANKING, BUSTED, CHOICE, FLIPPED_7, STAYED, GameState
from odds.table.referee.dealing import deal

SEED = 11
TRIALS = 200_000

_ROWS_AT_ONCE, _MOST_DECISIONS = 4096, 128
_TRIAL = len(FEATURES)
# The narrowest type of each column, since there are over a million rows.
_COLUMNS: dict[str, type] = {
    **dict.fromkeys((*FEATURES, "trial", "depth"), np.int16),
    **dict.fromkeys(("bitmap_index", "hand", "trial"), np.int32),
    **dict.fromkeys(VOCABULARY.flags, np.bool_),
    **dict.fromkeys(("bust_next_card", "one_card_gain"), np.float64),
}


@dataclass(frozen=True)
class _Layer:
    """The decisions that come after so many cards, and the rounds in which they do."""

    rounds: NDArray[np.intp]
    states: dict[str, Column]


class SampledRounds:
    """Seeded rounds from `position`, under the full rules."""

    def __init__(self, position: Position, trials: int = TRIALS) -> None:
        self.trials = trials
        self._scores, self._ends = ends = np.zeros((2, trials), np.int64)
        hand, rows, trial = lone_hand(position), np.empty((_ROWS_AT_ONCE, len(_COLUMNS))), 0
        parts = []
        while trial < trials:
            checkpoint()
            trial, count = _deal_rounds(*hand, trial, ends, rows)
            columns = zip(rows[:count].T, _COLUMNS.values(), strict=True)
            parts.append([column.astype(kind) for column, kind in columns])
        *features, rounds, depths = map(np.concatenate, zip(*parts, strict=True))
        self._layers = []
        for depth in range(depths.max(initial=-1) + 1):
            at = np.flatnonzero(depths == depth)
            states = {name: each[at] for name, each in zip(FEATURES, features, strict=True)}
            self._layers.append(_Layer(rounds[at], states))

    def play(self, player: Rules | Bitmap | Bot) -> Outcomes:
        """How these rounds end for `player`, who is asked only where it has got to."""
        scores, ends, is_on = self._scores.copy(), self._ends.copy(), np.ones(self.trials, np.bool_)
        coins = np.random.default_rng(SEED)
        for layer in self._layers:
            checkpoint()
            reached = np.flatnonzero(is_on[layer.rounds])
            if not len(reached):
                continue
            states = Picked(layer.states, layer.rounds.shape, (reached,))
            if isinstance(player, Bot):
                hits = coins.random(len(reached)) < player.chances(states, len(reached))
            else:
                hits = player.hits(states)
            stays = reached[~np.broadcast_to(hits, reached.shape)]
            stopped = layer.rounds[stays]
            scores[stopped], ends[stopped] = layer.states["points"][stays], STAYED
            is_on[stopped] = False
        counts = dict(enumerate(np.bincount(scores).tolist()))
        busts, flip7s = (int(np.count_nonzero(ends == each)) for each in (BUSTED, FLIPPED_7))
        return Outcomes.of_sample(_mean(counts, ExpectedScore()), counts, busts, flip7s)

    def value(self, outcomes: Outcomes, objective: Objective) -> Estimate:
        """What outcomes from `play` are worth, in the objective's unit."""
        shares = outcomes.distribution.items()
        return _mean({at: round(float(share) * self.trials) for at, share in shares}, objective)

    @property
    def most_points(self) -> int:
        """The highest score at any decision."""
        return max((int(layer.states["points"].max()) for layer in self._layers), default=-1)


def sampled_method(odds: Analysis, *notes: str) -> Method:
    """The method of an answer that sets sampled rounds against the best play in `odds`."""
    assumptions = [each for each in odds.method.assumptions if each in (*GIVE_AWAY, RUNS_DRY)]
    assumptions.append("An exact solve is past the work budget, so rounds were sampled.")
    if odds.method.kind == "estimate":
        assumptions.append(
            "The value of best play is a lower bound, and so is a loss against it. Their intervals "
            "reach up to an upper bound."
        )
    return Method("estimate", (*assumptions, *notes), seed=SEED, trials=TRIALS)


def _mean(counts: dict[int, int], objective: Objective) -> Estimate:
    worths = [(float(objective.worth(score)), count) for score, count in counts.items()]
    total, trials = sum(worth * count for worth, count in worths), sum(counts.values())
    if isinstance(objective, Reach):
        return Estimate.of_chance(total, trials)
    return Estimate.of_mean(total, sum(worth**2 * count for worth, count in worths), trials)


@lean_kernel
def _deal_rounds(
    games: GameState, dealers: GameState, trial: int, ends: Ints, decisions: Floats
) -> tuple[int, int]:
    """Hit to the end, from `trial` on, while there is room. Gives the next trial and the rows used.

    A row of `decisions` has the features, the trial and the decision's number within it.
    """
    game, dealer, row = games[1], dealers[0], 0
    while trial < ends.shape[1] and row + _MOST_DECISIONS <= len(decisions):
        begin_trial(game, games[0], dealer, SEED, trial)
        first_row = row
        while game.awaits != BANKING:
            if game.awaits == CHOICE:
                for which in range(_TRIAL):
                    decisions[row, which] = feature(game, which)
                decisions[row, _TRIAL], decisions[row, _TRIAL + 1] = trial, row - first_row
                row += 1
            apply(game, deal(dealer, game))
        ends[0, trial], ends[1, trial] = game.seats[0].score, game.seats[0].status
        trial += 1
    return trial, row
