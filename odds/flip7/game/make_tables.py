"""Makes the two tables that ship: `python -m odds.flip7.game.make_tables`."""

from math import expm1

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from odds.flip7.analysis import analyze
from odds.flip7.game.challenge import PLANS_FILE, best_chances, worth_of_scores
from odds.flip7.game.model.layout import Floats
from odds.flip7.game.model.race import RACE_FILE
from odds.flip7.game.model.win_chances import BEST, evaluate
from odds.flip7.position import Position
from odds.flip7.rules.board import Board, Seat, as_copies
from odds.flip7.rules.cards import TARGET, full_deck
from odds.flip7.rules.scoring import top_score
from odds.stopping.objective import ExpectedScore, Objective, Reach, Utility

SCORES = top_score(1) + 1


def one_round_ahead(race: Floats, mine: int, theirs: int) -> float:
    """My chance over one round from a full deck, then by `race`. Either of us may move first."""
    board = Board([Seat(mine), Seat(theirs)], as_copies(full_deck()))
    orders = (evaluate(board, 0, my_turn=turn, race=race, by_turns=True) for turn in (True, False))
    return min(1.0, sum(float(chances[0, BEST]) for chances in orders) / 2)


def solve_race() -> Floats:
    """Work back from the target. Totals never fall, so each cell needs only later ones."""
    race = np.full((TARGET, TARGET), 0.5, np.float32)
    for leader in tqdm(range(TARGET - 1, 0, -1), disable=None):
        for trailer in range(leader - 1, -1, -1):
            # When both bust, the cell depends on itself: so start from a close guess.
            guess = race[leader, trailer + 1]
            if leader + 1 < TARGET:
                guess += race[leader + 1, trailer] - race[leader + 1, trailer + 1]
            race[leader, trailer], race[trailer, leader] = guess, 1 - guess
            chance = one_round_ahead(race, leader, trailer)
            race[leader, trailer], race[trailer, leader] = chance, 1 - chance
    return race


def _appetite(rate: float) -> Utility:
    """A taste for risk that is the same at every score: bold above 0, careful below."""
    return Utility(round(expm1(rate * score) / rate, 6) for score in range(SCORES))


def basic_objectives() -> list[Objective]:
    """What the first plans are best for. With every `Reach`, a last round is played best."""
    rates = [step / 200 for step in range(-12, 21) if step]
    return [*map(Reach, range(1, SCORES)), ExpectedScore(), *map(_appetite, rates)]


def further_objectives(basic_plans: NDArray[np.float64]) -> list[Objective]:
    """Needs of two, three and four rounds, in which a round may settle for a part of the need."""
    return [
        worth_of_scores(best_chances(basic_plans, later_rounds, TARGET), need)
        for later_rounds, step in ((1, 5), (2, 10), (3, 20))
        for need in range(40, TARGET + 1, step)
    ]


def solve_plan(objective: Objective) -> NDArray[np.float64]:
    """The chance of each score, playing alone for `objective`."""
    outcomes = analyze(Position(actions="self", objective=objective), include=["outcomes"]).outcomes
    assert outcomes is not None
    return np.array([float(outcomes.distribution.get(score, 0)) for score in range(SCORES)])


if __name__ == "__main__":
    basic = np.array([solve_plan(each) for each in tqdm(basic_objectives(), disable=None)])
    further = [solve_plan(each) for each in tqdm(further_objectives(basic), disable=None)]
    np.save(PLANS_FILE, np.vstack([basic, further]))
    np.save(RACE_FILE, solve_race())
