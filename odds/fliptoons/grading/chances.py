"""Every seat's chance to win, valued quickly, and the deals that lead to where it can be."""

from collections.abc import Callable
from random import Random

import numpy as np

from odds.checkpoints import checkpoint
from odds.fliptoons.game.evaluator import candidates_in, chances_before_flip
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.grading.turns import awaits_a_turn, turn_at
from odds.fliptoons.grading.views import view_before_flip
from odds.fliptoons.rules.referee.referee import Referee
from odds.kernels.compiled import Floats


def is_flipping(referee: Referee) -> bool:
    return referee.phase == "flip" and not (referee.dealer.to_deal or referee.to_ask)


def can_be_valued(referee: Referee) -> bool:
    return referee.due is None or is_flipping(referee) or awaits_a_turn(referee)


def chances_at(referee: Referee, sample: Sample) -> Floats:
    """Where it `can_be_valued`. A flip that is under way counts as not begun."""
    chances = np.zeros(len(referee.seats))
    if referee.due is None:
        if referee.winner is not None:
            chances[referee.winner] = 1
    elif is_flipping(referee):
        view, seats = view_before_flip(referee)
        is_alone = len(seats) == 1 < len(chances)
        chances[seats] = 1 if is_alone else chances_before_flip(view, *sample)
    else:
        candidates = candidates_in(turn_at(referee, ()).view)
        ends = [line.end for line in candidates.lines or candidates.all_lines]
        wins = candidates.valued(ends, sample).wins
        chances[:] = np.roll(wins[wins[:, 0].argmax()], referee.due.seat)
    return chances


def dealt_on(referee: Referee, random: Random, until: Callable[[Referee], bool]) -> Referee:
    """A copy, with fair cards. A question about unknown cards gets the answer that does least."""
    checkpoint()
    referee = referee.copy()
    while referee.due and not until(referee):
        cards = referee.next_cards().elements()
        referee.apply(random.choice(cards) if cards else referee.legal()[-1])
    return referee
