"""A horse's redraw and a crow's refill, valued for the next flip alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from odds.cards import Cards
from odds.fliptoons.game.candidates import Candidates
from odds.fliptoons.game.market.plays import Play
from odds.fliptoons.game.network.inputs import HIGHEST_FAME, Floats, mean_fame
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.redraws import ON_DEALS, TRIALS, redraw_turns
from odds.fliptoons.game.sampler import NextTable
from odds.fliptoons.objective import Objective, Reach, Win
from odds.fliptoons.rules.cards import LOOKS_ELSEWHERE, any_trader
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.market import TurnState, cards_of, pile_of
from odds.fliptoons.rules.turns import turns_to_a_deal
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.fame_counts import SEED
from odds.method import Method

_SOUGHT = frozenset().union(*LOOKS_ELSEWHERE.values())


@dataclass(frozen=True, slots=True)
class Redraw(Play):
    value: float
    gain: float


@dataclass(frozen=True, slots=True)
class Redraws:
    """They are sampled, so they stand apart from the turns that are counted."""

    turns: tuple[Redraw, ...]
    method: Method


class _ForTheNextFlip(Candidates):
    """A row is the next flip's histogram, and the objective stands in for a chance to win."""

    target: int | None
    elsewhere: tuple[Cards, ...]
    market_stays: bool

    def tables(self, end: TurnState) -> list[NextTable]:
        piles = (*self.elsewhere, cards_of(end.market if self.market_stays else ()))
        shown = Cards({card: max(pile[card] for pile in piles) for card in _SOUGHT})
        toons = self.view.toons if any_trader(end.deck) else Cards()
        return [NextTable(Fraction(1), pile_of(shown), toons)]

    def rows(self, ends: Sequence[TurnState], histograms: Floats) -> Floats:
        return histograms

    def wins(self, ends: Sequence[TurnState], rows: Floats) -> Floats:
        values = mean_fame(rows) if self.target is None else rows[:, self.target :].sum(axis=1)
        return np.asarray(values[:, None])


def value_redraws(
    view: View, objective: Objective, table: Context, market_stays: bool, passing: float
) -> Redraws | None:
    """None if there are none, or if the next flip is not an ordinary one."""
    target = objective.target if isinstance(objective, Reach) else None
    is_special = isinstance(objective, Win) or table.critics_choice or table.button_face_down
    if is_special or (target or 0) > HIGHEST_FAME or not turns_to_a_deal(view.state, view.rules, 1):
        return None
    candidates = _ForTheNextFlip(view, Network([]))
    candidates.target, candidates.market_stays = target, market_stays
    candidates.elsewhere = table.opponents if market_stays else (*table.opponents, table.market)
    values = [(line, round(float(wins[0]), 3)) for line, wins, _ in redraw_turns(candidates)]
    turns = tuple(
        Redraw(*Play.parts(line), value, round(value - passing, 3))
        for line, value in sorted(values, key=lambda pair: -pair[1])
    )
    return Redraws(turns, Method("model", (ON_DEALS,), SEED, TRIALS)) if turns else None
