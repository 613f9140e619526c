"""Any agent, on one position, beside best play."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from odds.flip7.assumptions import method_of
from odds.flip7.budget import fits, has_room, over_budget
from odds.flip7.position import Position
from odds.flip7.rules.cards import (
    FLIP_THREE_INDEX,
    FREEZE_INDEX,
    IDS,
    NUMBER_CARDS,
    NUMBERS,
    SECOND_CHANCE_INDEX,
)
from odds.flip7.rules.scoring import numbers_in, points
from odds.flip7.solver.hands import Scoring
from odds.flip7.solver.plan import SecondChances
from odds.flip7.solver.round import BackwardResult, Round, utility_of
from odds.flip7.solver.stages import ActionState
from odds.flip7.strategies.checking.counting import ROUNDS, Walk, walk_exactly, walk_sample
from odds.flip7.strategies.decisions import Decisions, decisions_of
from odds.flip7.strategies.mistakes import MODIFIER_BITS, RegretByHand, merged, regret_by_hand
from odds.flip7.strategies.policy import FLOAT_PASSES, Agent, play
from odds.intervals import sample_mean
from odds.kernels.compiled import Floats, Ints
from odds.lazy import lazy_property
from odds.method import Estimate, tidy
from odds.stopping.bots import Bot, CountsCards
from odds.stopping.objective import ExpectedScore
from odds.stopping.outcomes import Outcomes, verification_of
from odds.stopping.results import Verification
from odds.table.referee.codes import BUSTED, FLIPPED_7

_TIE = 1e-12  # Of the utility's span.
_UNSEEN = 3  # What never came up in n rounds may have a chance of 3 / n.

COUNTED = (
    "A bot that counts cards can meet too many piles to follow them all, so its rounds were "
    "sampled. Each choice in them is costed exactly against best play."
)


@dataclass(frozen=True)
class Rating:
    """A report that lists no mistakes yet, and all of those in the solver's scale."""

    report: Verification[Position]
    regret: RegretByHand
    knows_mistakes: bool = True  # Or else they had no room, and `regret` is empty.


class Rater:
    """Solves a position that can hit, once for all agents. Refuses one past the budget."""

    def __init__(self, position: Position) -> None:
        self.position, self.utility = position, utility_of(position.objective)
        self.round = Round(position, decide_first=True)
        if not fits(self.round, passes=FLOAT_PASSES):
            raise over_budget("deck_count")

    @lazy_property
    def best(self) -> BackwardResult:
        return self.round.backward(self.utility, advantages=has_room(self.round))

    @property
    def optimal(self) -> float:
        return tidy(self.utility.value(self.best.value))

    def rate(self, agent: Agent, seed: int, rounds: int | None = None) -> Rating:
        """`seed` and `rounds` are for a bot that counts cards, as in `rate_counter`."""
        with suppress(CountsCards):
            if (played := play(self.position, agent)) is None:
                raise over_budget("deck_count")
            in_detail = has_room(played.round)
            reached = played.forward(visits=in_detail)
            regret = regret_by_hand(played, self.best, reached.visits) if in_detail else merged([])
            return Rating(self._exactly(played.round, reached.outcomes, regret), regret, in_detail)
        assert isinstance(agent, Bot)
        return self.rate_counter(agent, seed, rounds)

    def _exactly(
        self, round_: Round, outcomes: Outcomes, regret: RegretByHand
    ) -> Verification[Position]:
        method = method_of(self.position, round_)
        report = verification_of(self.position, method, outcomes, self.optimal)
        costs = tidy(float(self.utility.unit) * float(regret.losses.sum()))
        return replace(report, loss=report.loss or costs)

    def rate_counter(
        self, bot: Bot, seed: int, rounds: int | None = None, *, fractions: bool = False
    ) -> Rating:
        """From a sample of `rounds`; or with None, exactly if that fits."""
        seeing = Round(self.position, decide_first=True, visible_blanks=True)
        if not fits(seeing, passes=1, per_decision=True):
            raise over_budget("deck_count")
        exact = None if rounds else walk_exactly(self.position, bot, fractions=fractions)
        rounds = rounds or ROUNDS
        walk = exact or walk_sample(self.position, bot, rounds, seed)
        gains = self._advantages(seeing, walk)
        costs, wrong_shares = abs(gains), np.where(gains < 0, walk.chances, 1 - walk.chances)
        visits = wrong_shares * (walk.shares.astype(float) if exact else 1 / rounds)
        keys, is_wrong = 2 * walk.states["hand"] + (gains < 0), (costs > _TIE) & (visits > 0)
        losses = visits * costs
        regret = merged([RegretByHand(keys[is_wrong], visits[is_wrong], losses[is_wrong])])
        if exact:
            return Rating(self._exactly(seeing, _walked_outcomes(exact), regret), regret)

        unit = float(self.utility.unit)
        by_round = np.bincount(walk.shares, costs * wrong_shares * is_wrong, rounds)
        seen = sample_mean(unit * by_round, least=0)
        unseen = _UNSEEN * unit * float(abs(gains).mean() if len(gains) else 0) / rounds
        lost = replace(seen, high=seen.high + unseen)
        value = Estimate(*(self.optimal - each for each in (lost.value, lost.high, lost.low)))
        is_score = isinstance(self.position.objective, ExpectedScore)
        bust, flip7 = (int(np.count_nonzero(walk.statuses == each)) for each in (BUSTED, FLIPPED_7))
        mean = value if is_score else sample_mean(walk.scores, least=0)
        outcomes = Outcomes.of_sample(mean, Counter(walk.scores.tolist()), bust, flip7)
        method = method_of(self.position, seeing, COUNTED)
        method = replace(method, kind="estimate", seed=seed, trials=rounds)
        report = verification_of(self.position, method, outcomes, self.optimal, value)
        return Rating(replace(report, loss=lost), regret)

    def _advantages(self, seeing: Round, walk: Walk) -> Floats:
        """At each decision, what a hit gains over a stay under best play, in the solver's scale."""
        piles, discards = (
            walk.states[name].view(np.uint8).reshape(-1, len(IDS)).astype(np.int64)
            for name in ("draw_pile", "discards")
        )
        passes = np.zeros(len(piles), np.int64)
        if not self.position.draw_pile:  # The solver's first pile is then the discards.
            piles = np.where(walk.ran_out[:, None], piles, discards)
        for protected, index in seeing.reshuffles.items():
            passes[walk.ran_out == 1 + protected] = index
        gains = np.zeros(len(piles))
        best = seeing.backward(self.utility, advantages=True)
        for index, decisions in enumerate(decisions_of(seeing)):
            if (at := passes == index).any():
                states = {name: column[at] for name, column in walk.states.items()}
                gains[at] = best.advantages[index][_places(decisions, states, piles[at])]
        return gains


def _places(decisions: Decisions, states: dict[str, Ints], piles: Ints) -> tuple[Ints, ...]:
    """The array, row, set and lane in which the solver keeps each state."""
    pile_pass, plan = decisions.pile_pass, decisions.pile_pass.plan
    numbers = sum(pile_pass.pile[card] for card in NUMBERS) + len(numbers_in(pile_pass.hand))
    cancelled = numbers - piles[:, :NUMBER_CARDS].sum(axis=1) - states["numbers"]
    left = piles[:, [FLIP_THREE_INDEX, FREEZE_INDEX, SECOND_CHANCE_INDEX]]
    situations = np.column_stack([left, cancelled, states["second_chance"]])
    situations, groups = np.unique(situations, axis=0, return_inverse=True)
    arrays = []
    for flip_threes, freezes, *chances in situations.tolist():
        actions = ActionState(flip_threes, freezes, 0)
        if pile_pass.actions == "give_away":
            actions = ActionState(0, 0, flip_threes + freezes)
        within = plan.chances.index(SecondChances(*chances))
        arrays.append(plan.decisions.index(actions) * len(plan.chances) + within)
    codes = decisions.modifier_codes[: decisions.hands.lattice.last_lane + 1, :, 0]
    lanes, rows = np.divmod(_find(codes.ravel(), states["hand"] & MODIFIER_BITS), codes.shape[1])
    return np.array(arrays)[groups.ravel()], rows, _find(decisions.holds, states["holds"]), lanes


def _find(among: Ints, wanted: Ints) -> Ints:
    order = np.argsort(among)
    return order[np.searchsorted(among, wanted, sorter=order)]


def solved_outcomes(position: Position, agent: Agent, scoring: Scoring = points) -> Outcomes | None:
    """How the round ends for `agent`, exactly. None if that is past the budget."""
    with suppress(CountsCards):
        played = play(position, agent, scoring)
        return played.forward().outcomes if played else None
    assert isinstance(agent, Bot)
    walk = walk_exactly(position, agent) if scoring is points else None
    return _walked_outcomes(walk) if walk else None


def _walked_outcomes(walk: Walk) -> Outcomes:
    """How a round ends whose every card was followed."""
    scores = np.unique(walk.scores).tolist()
    chances = {score: walk.end_shares[walk.scores == score].sum() for score in scores}
    bust, flip7 = (walk.end_shares[walk.statuses == each].sum() for each in (BUSTED, FLIPPED_7))
    return Outcomes.of_chances(chances, bust, flip7)
