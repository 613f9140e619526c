"""Exact fractions for a round's passes, and exact decisions where floating point cannot tell."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from odds.errors import OverBudget
from odds.flip7.solver.round import BackwardResult, Chances, ForwardResult, Policy, Round
from odds.kernels.modular import Recovery
from odds.kernels.simd import WIDTH
from odds.stopping.objective import ScaledUtility
from odds.stopping.outcomes import Outcomes

_MOST_FALSE_TIES = 2000
_MOST_SETTLING_ROUNDS = 6


@dataclass(frozen=True)
class ExactResult:
    """Best play's values in the objective's unit, and a policy that is proved best."""

    value: Fraction
    after: dict[str, Fraction]
    policy: Policy


def _recovery(round_: Round, utility: ScaledUtility) -> Recovery:
    return Recovery(round_.denominator * utility.span)


def passes_for_fractions(round_: Round, utility: ScaledUtility) -> int:
    """What one pass becomes in fractions: itself, and another for each prime."""
    return 1 + _recovery(round_, utility).prime_count


def solve_exactly(round_: Round, utility: ScaledUtility, best: BackwardResult) -> ExactResult:
    """Repeat `best`, a floating-point pass of best play, exactly.

    It stays wherever that pass cannot be sure. Nearly always those are true ties, which the
    modular passes prove. Any others are decided by their exact margin, and the passes repeated.
    """
    recovery, policy = _recovery(round_, utility), _sure_hits(best)
    for _ in range(_MOST_SETTLING_ROUNDS):
        passes = [_modular_pass(round_, utility, best, policy, prime) for prime in recovery.primes]
        if max(ties.listed[0] for each in passes for ties in each.ties) > _MOST_FALSE_TIES:
            break
        settled = _settled(best, passes, recovery)
        if all(map(np.array_equal, settled, policy)):
            value = recovery.fraction([each.value for each in passes], best.value)
            after = {
                card: utility.exact_value(recovery.fraction([p.after[card] for p in passes], near))
                for card, near in best.after.items()
            }
            return ExactResult(utility.exact_value(value), after, policy)
        policy = settled
    raise OverBudget("objective", "too many of its worths differ only after the twelfth digit")


def _sure_hits(best: BackwardResult) -> Policy:
    pairs = zip(best.policy, best.ties, strict=True)
    return [hits & ~ties.marks.reshape(hits.shape) for hits, ties in pairs]


def _modular_pass(
    round_: Round, utility: ScaledUtility, best: BackwardResult, policy: Policy, prime: int
) -> BackwardResult:
    ties = [
        each._replace(
            places=np.empty(_MOST_FALSE_TIES, np.int64),
            margins=np.empty(_MOST_FALSE_TIES * WIDTH),
            listed=np.zeros(1, np.int64),
        )
        for each in best.ties
    ]
    return round_.backward(utility, policy, ties=ties, modulus=prime)


def _settled(best: BackwardResult, passes: list[BackwardResult], recovery: Recovery) -> Policy:
    """The floating-point policy, and a hit at each close call whose exact margin is positive."""
    policy = _sure_hits(best)
    for at, hits in enumerate(policy):
        residues: dict[tuple[int, int], list[float]] = defaultdict(lambda: [0.0] * len(passes))
        for index, each in enumerate(passes):
            ties = each.ties[at]
            margins = ties.margins.reshape(-1, WIDTH)[: ties.listed[0]]
            for listed, lane in np.argwhere(margins).tolist():
                residues[int(ties.places[listed]), lane][index] = margins[listed, lane]
        for (place, lane), margin in residues.items():
            if recovery.fraction(margin, near=0.0) > 0:
                hits.reshape(-1)[place] |= 1 << lane
    return policy


def exact_outcomes(
    round_: Round,
    policy: Policy,
    reached: ForwardResult | None = None,
    chances: Chances | None = None,
) -> Outcomes:
    """How the round ends under `policy`, in fractions. `reached` is its floating-point pass."""
    reached = reached or round_.forward(policy, chances)
    denominator = round_.denominator_with(chances)
    assert denominator
    recovery = Recovery(denominator)
    passes = [round_.forward(policy, chances, modulus=prime) for prime in recovery.primes]
    scores = {
        score: recovery.fraction([each.scores.get(score, 0) for each in passes], near)
        for score, near in reached.scores.items()
    }
    bust = recovery.fraction([each.bust for each in passes], reached.bust)
    flip7 = recovery.fraction([each.flip7 for each in passes], reached.flip7)
    return Outcomes.of_chances(scores, bust, flip7)
