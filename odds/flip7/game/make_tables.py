"""Makes the challenge's table of plans: `python -m odds.flip7.game.make_tables`."""

from math import expm1

import numpy as np
from tqdm import tqdm

from odds.flip7.analysis import analyze
from odds.flip7.game.challenge import PLANS_FILE, best_chances, worth_of_scores
from odds.flip7.position import Position
from odds.flip7.rules.scoring import top_score
from odds.kernels.compiled import Floats
from odds.stopping.objective import ExpectedScore, Objective, Reach, Utility
from odds.table.cards import TARGET

SCORES = top_score(1) + 1


def _exponential_utility(rate: float) -> Utility:
    """A taste for risk that is the same at every score: bold above 0, careful below."""
    return Utility(round(expm1(rate * score) / rate, 6) for score in range(SCORES))


def basic_objectives() -> list[Objective]:
    """What the first plans are best for. With every `Reach`, a last round is played best."""
    rates = [step / 200 for step in range(-12, 21) if step]
    return [*map(Reach, range(1, SCORES)), ExpectedScore(), *map(_exponential_utility, rates)]


def further_objectives(basic_plans: Floats) -> list[Objective]:
    """Needs of two, three and four rounds, in which a round may settle for a part of the need."""
    return [
        worth_of_scores(best_chances(basic_plans, later_rounds, TARGET), need)
        for later_rounds, step in ((1, 5), (2, 10), (3, 20))
        for need in range(40, TARGET + 1, step)
    ]


def solve_plan(objective: Objective) -> Floats:
    """The chance of each score, playing alone for `objective`."""
    outcomes = analyze(Position(actions="self", objective=objective), include=["outcomes"]).outcomes
    assert outcomes is not None
    return np.array([float(outcomes.distribution.get(score, 0)) for score in range(SCORES)])


if __name__ == "__main__":
    basic = np.array([solve_plan(each) for each in tqdm(basic_objectives(), disable=None)])
    further = [solve_plan(each) for each in tqdm(further_objectives(basic), disable=None)]
    np.save(PLANS_FILE, np.vstack([basic, further]))
