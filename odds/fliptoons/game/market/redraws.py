"""A horse's redraw and a crow's refill, valued for the next flip alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from odds.cards import Cards
from odds.fliptoons.game.candidates import Candidates, Valued
from odds.fliptoons.game.market.plays import Play
from odds.fliptoons.game.network.inputs import mean_fame
from odds.fliptoons.game.rating import SAMPLE, rate_courses
from odds.fliptoons.game.redraws import ON_DEALS, promising_deals
from odds.fliptoons.game.sampler import NextTable, Sample
from odds.fliptoons.objective import Objective, Reach, Win
from odds.fliptoons.rules.cards import LOOKS_ELSEWHERE
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.market import TurnState, cards_of, pile_of
from odds.fliptoons.rules.turns import turns_to_a_deal
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.fame_counts import Amount, difference
from odds.fliptoons.solver.run import HIGHEST_FAME
from odds.method import Estimate, Method

_SOUGHT = frozenset().union(*LOOKS_ELSEWHERE.values())


@dataclass(frozen=True, slots=True)
class Redraw(Play):
    value: Estimate
    gain: Amount


@dataclass(frozen=True, slots=True)
class Redraws:
    """They are sampled, so they stand apart from the turns that are counted."""

    turns: tuple[Redraw, ...]
    method: Method


class _ForTheNextFlip(Candidates):
    """The objective stands in for a chance to win. A mean does so as a share of the most."""

    target: int | None
    elsewhere: tuple[Cards, ...]
    market_stays: bool

    def tables(self, end: TurnState) -> list[NextTable]:
        piles = (*self.elsewhere, cards_of(end.market if self.market_stays else ()))
        shown = Cards({card: max(pile[card] for pile in piles) for card in _SOUGHT})
        return [NextTable(Fraction(1), pile_of(shown), self.toons_for(end))]

    def valued(self, ends: Sequence[TurnState], sample: Sample) -> Valued:
        histograms = self.histograms(ends, sample)
        if self.target is None:
            return Valued(mean_fame(histograms)[:, None] / HIGHEST_FAME, histograms)
        return Valued(histograms[:, self.target :].sum(axis=1, keepdims=True), histograms)


def value_redraws(
    view: View, objective: Objective, table: Context, market_stays: bool, passing: Amount
) -> Redraws | None:
    """None if there are none, or if the next flip is not an ordinary one."""
    target = objective.target if isinstance(objective, Reach) else None
    is_special = isinstance(objective, Win) or table.critics_choice or table.button_face_down
    if is_special or (target or 0) > HIGHEST_FAME or not turns_to_a_deal(view.state, view.rules, 1):
        return None
    candidates = _ForTheNextFlip(view)
    candidates.target, candidates.market_stays = target, market_stays
    candidates.elsewhere = table.opponents if market_stays else (*table.opponents, table.market)
    if not (courses := promising_deals(candidates)):
        return None
    turns = []
    for turn in rate_courses(candidates, courses, SAMPLE, intervals=True):
        value = turn.mean if target is None else turn.wins[0]
        assert isinstance(value, Estimate)
        turns.append(Redraw(*Play.parts(turn.line), value, difference(value, passing)))
    return Redraws(tuple(turns), Method("estimate", (ON_DEALS,), SAMPLE.seed, SAMPLE.trials))
