"""Every seat's chance to win at any point of a game, for bots and reviews.

Seats are counted from the view's own. `trials` is the effort: the flips sampled of each deck.
"""

from math import inf

import numpy as np

from odds.fliptoons.game.candidates import Candidates
from odds.fliptoons.game.network.inputs import Floats, reach
from odds.fliptoons.game.race import forecast as race
from odds.fliptoons.game.race.candidates import RaceCandidates, before_the_flip
from odds.fliptoons.game.rating import SAMPLE
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.game.solo import forecast as solo
from odds.fliptoons.game.solo.candidates import SoloCandidates, round_row
from odds.fliptoons.rules.view import View


def candidates_in(view: View) -> Candidates:
    if view.rivals:
        return RaceCandidates(view, race.fitted(), most_turns=inf)
    return SoloCandidates(view, solo.fitted(), most_turns=inf)


def chances_before_flip(view: View, trials: int = SAMPLE.trials, seed: int = SAMPLE.seed) -> Floats:
    """At the start of a round, whose market is dealt. In the last round, of the Final Flip."""
    if view.rivals:
        candidates = RaceCandidates(before_the_flip(view), race.fitted(), moves=0)
        return np.asarray(candidates.valued([candidates.state], Sample(trials, seed)).wins[0])
    row, histogram = round_row(view, Sample(trials, seed))
    by_size = solo.wins(solo.fitted().outputs(row), reach(histogram))
    return np.array([by_size[min(view.toons_left, len(by_size) - 1)]], float)
