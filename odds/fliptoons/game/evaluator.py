"""Every seat's chance to win at any point of a game, for bots and reviews.

Seats are counted from the view's own. `trials` is the effort: the flips sampled of each deck.
"""

from math import inf
from typing import NamedTuple

import numpy as np

from odds.fliptoons.game.candidates import Candidates
from odds.fliptoons.game.network.inputs import Floats, reach
from odds.fliptoons.game.race import forecast as race
from odds.fliptoons.game.race.candidates import RaceCandidates, before_the_flip
from odds.fliptoons.game.rating import SAMPLE, rate_courses, rate_turns
from odds.fliptoons.game.redraws import courses_of
from odds.fliptoons.game.sampler import NextFlip, Sample, lone_histogram
from odds.fliptoons.game.solo import forecast as solo
from odds.fliptoons.game.solo.candidates import SoloCandidates
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND
from odds.fliptoons.rules.market import TurnState, pile_of
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import View


class BestTurn(NamedTuple):
    line: Line
    wins: Floats


def candidates_in(view: View) -> Candidates:
    if view.rivals:
        return RaceCandidates(view, race.fitted(), most_turns=inf)
    return SoloCandidates(view, solo.fitted(), most_turns=inf)


def chances_before_flip(view: View, trials: int = SAMPLE.trials, seed: int = SAMPLE.seed) -> Floats:
    """At the start of a round, whose market is dealt. In the last round, of the Final Flip."""
    if view.rivals:
        candidates = RaceCandidates(before_the_flip(view), race.fitted(), moves=0)
        return np.asarray(candidates.valued([candidates.state], Sample(trials, seed)).wins[0])
    if view.toons_left < DISCARDS_A_ROUND:
        market, toons = tuple(filter(None, view.state.market)), pile_of(view.toons)
        flip = NextFlip(view.state.deck, view.state.dismissed, market, toons * view.toons_left)
        return np.array([reach(lone_histogram(flip, Sample(trials, seed)))], float)
    state = TurnState(view.state.deck, (), view.state.market, 0, 0, view.state.dismissed)
    before = view._replace(state=state, toons_left=view.toons_left + DISCARDS_A_ROUND)
    return np.asarray(candidates_in(before).valued([state], Sample(trials, seed)).wins[0], float)


class TurnValues:
    """One Market turn, up to its end or its next deal. All is valued on the same shuffles."""

    def __init__(self, view: View, trials: int = SAMPLE.trials) -> None:
        self._candidates, self._sample = candidates_in(view), Sample(trials)

    def best(self, state: TurnState | None = None) -> BestTurn:
        """The advisor's way to go on from the view, or from a later `state` of the turn.

        That may be a finished turn, or one that has stopped for new cards. Its line is then empty.
        """
        candidates, sample = self._candidates, self._sample
        if state is not None and state.awaits_cards and not state.closed:
            courses = courses_of(candidates, [Line((), state)])
            [best] = rate_courses(candidates, courses, sample, intervals=False)
        else:
            best = rate_turns(candidates.after(state) if state else candidates, (), sample)[0]
        return BestTurn(best.line, np.array(list(map(float, best.wins))))
