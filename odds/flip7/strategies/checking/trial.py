"""Agents rated on the same piles, or on one position, and the means of what they got."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

import numpy as np
from tqdm import tqdm

from odds.checkpoints import checkpoint
from odds.distribution import Distribution
from odds.errors import OverBudget
from odds.flip7.position import Position
from odds.flip7.strategies.checking.counting import ROUNDS
from odds.flip7.strategies.checking.piles import Source
from odds.flip7.strategies.checking.probe import probed
from odds.flip7.strategies.checking.rating import Rater, Rating
from odds.flip7.strategies.mistakes import RegretByHand, merged
from odds.flip7.strategies.policy import Agent, predicted_rating_work
from odds.flip7.strategies.printed import chart_notes
from odds.intervals import sample_mean
from odds.method import Method, Value, least_certain
from odds.stopping.results import Verification
from odds.stopping.search import difference

_FEWEST_ROUNDS_A_PILE = 100
_MOST_UNMERGED = 1 << 20
_FEW_GAMES = 5
_PILOT_PILES = 30
_USED_SHARE = 0.2  # Of a fresh deck's work, on average.

_AVERAGED = (
    "Each figure is a mean over {}. Each pile is solved on its own, and the intervals allow for "
    "piles of one game being alike."
)
_FEW = f"The piles are from fewer than {_FEW_GAMES} games, so the intervals may be too narrow."
_NO_REGRET = merged([])


class Trial:
    """What `agents` get on each pile of `source`; or with none, exactly, from `position`."""

    def __init__(
        self,
        agents: Sequence[Agent],
        position: Position,
        source: Source | None,
        seed: int,
        *,
        progress: bool,
        most_work: int | None,
    ) -> None:
        if source and most_work is not None:
            _check_early(agents, source, most_work)
        self._sample = sample = source.sample() if source else None
        positions = sample.positions if sample else (position,)
        self._position, self._count, self._seed = position, len(positions), seed
        if sample and most_work is not None:
            _check_work(agents, positions, most_work)
        self._rounds = max(_FEWEST_ROUNDS_A_PILE, ROUNDS // self._count) if sample else None
        agents, notes = zip(*(probed(p, positions, self._rounds) for p in agents), strict=True)
        self._notes = [note for each in notes for note in each]
        self._notes += [note for each in agents for note in chart_notes(each, position)]
        self._ratings: list[dict[int, Rating]] = [{} for _ in agents]
        self._regrets: list[list[RegretByHand]] = [[] for _ in agents]
        places: dict[Position, list[int]] = {}
        for place, each in enumerate(positions):
            places.setdefault(each, []).append(place)
        hidden = None if progress and sample else True  # None hides it when piped.
        with tqdm(total=self._count, unit="pile", disable=hidden, leave=False) as bar:
            for each, same in places.items():
                self._rate(Rater(each), agents, same)
                bar.update(len(same))

    def _rate(self, rater: Rater, agents: Sequence[Agent], places: list[int]) -> None:
        for agent, ratings, regrets in zip(agents, self._ratings, self._regrets, strict=True):
            rating = None
            for place in places:
                checkpoint()
                if rating is None or rating.report.method.kind == "estimate":
                    rating = rater.rate(agent, self._seed * self._count + place, self._rounds)
                ratings[place] = replace(rating, regret=_NO_REGRET)
                share, regret = self._sample.shares[place] if self._sample else 1, rating.regret
                regrets.append(
                    RegretByHand(regret.keys, share * regret.visits, share * regret.losses)
                )
                if sum(len(each.keys) for each in regrets[1:]) > _MOST_UNMERGED:
                    regrets[:] = [merged(regrets)]

    def rating(self, agent: int) -> Rating:
        """The means over the piles, for the agent at this place."""
        ratings = [self._ratings[agent][place] for place in range(self._count)]
        reports = [each.report for each in ratings]
        chances = {
            score: self._mean([each.distribution.get(score, 0.0) for each in reports], 0, 1)
            for score in {score for each in reports for score in each.distribution}
        }
        report = Verification(
            position=self._position,
            method=self._method(),
            value=self._mean([each.value for each in reports]),
            optimal=self._mean([each.optimal for each in reports]),
            loss=self._mean([each.loss for each in reports], 0),
            expected_score=self._mean([each.expected_score for each in reports], 0),
            bust=self._mean([each.bust for each in reports], 0, 1),
            flip7=self._mean([each.flip7 for each in reports], 0, 1),
            distribution=Distribution(chances),
        )
        knows_mistakes = all(each.knows_mistakes for each in ratings)
        return Rating(report, merged(self._regrets[agent]), knows_mistakes)

    def _mean(self, values: Sequence[Value], least: float = -inf, most: float = inf) -> Value:
        if not self._sample:
            return values[0]
        floats = np.array([float(each) for each in values])
        return sample_mean(
            floats, least, most, shares=self._sample.shares, groups=self._sample.games
        )

    def lead(self, agent: int, other: int) -> Value:
        """How much less `agent` loses than `other`, pile by pile."""
        own, others = self._ratings[agent], self._ratings[other]
        losses = ((others[at].report.loss, own[at].report.loss) for at in range(self._count))
        return self._mean([difference(*pair) for pair in losses])

    def _method(self) -> Method:
        methods = [rating.report.method for each in self._ratings for rating in each.values()]
        notes = [*(note for each in methods for note in each.assumptions), *self._notes]
        method = least_certain(methods)
        if self._sample:
            notes.append(_AVERAGED.format(self._sample.origin))
            method = Method("estimate", seed=self._seed, trials=self._count)
        return replace(method, assumptions=tuple(dict.fromkeys(notes)))

    @property
    def warnings(self) -> tuple[str, ...]:
        return (_FEW,) if self._sample and len(set(self._sample.games)) < _FEW_GAMES else ()


def _check_early(agents: Sequence[Agent], source: Source, most: int) -> None:
    """Playing every game takes seconds, so refuse from a few what is far too much."""
    times = source.count / _PILOT_PILES / 4  # Few piles repeat less, and seem up to twice as dear.
    if times <= 1 or source.records:
        return
    fresh = sum(predicted_rating_work(each, source.settings) for each in agents)
    if fresh * (1 + _USED_SHARE * source.count) > most:
        _check_work(agents, replace(source, count=_PILOT_PILES).sample().positions, most, times)


def _check_work(
    agents: Sequence[Agent], positions: Sequence[Position], most: int, times: float = 1
) -> None:
    work = sum(predicted_rating_work(each, at) for at in set(positions) for each in agents)
    if work * times > most:
        detail = f"about {len(positions) * most // work} fit in the work budget of one request"
        raise OverBudget("piles", f"{detail}; the command and the library have no such limit")
