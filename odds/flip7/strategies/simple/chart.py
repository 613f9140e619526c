"""Best play for every set of numbers."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from odds.cards import Cards
from odds.flip7 import budget
from odds.flip7.position import Position
from odds.flip7.rules.cards import NUMBERS
from odds.flip7.solver.round import BackwardResult, Round, utility_of
from odds.flip7.strategies.decisions import Decisions, decisions_of
from odds.method import tidy
from odds.stopping.results import ChartRow
from odds.stopping.strategy import Choice


def solve_chart(position: Position) -> tuple[BackwardResult | None, tuple[ChartRow, ...]]:
    """Best play once the hand's numbers are back in the pile, and its rows, if within budget."""
    numbers = Cards({card: position.hand[card] for card in NUMBERS})
    emptied = Position(
        position.hand - numbers,
        table=position.table,
        discards=position.discards,
        draw_pile=position.draw_pile + numbers,
        deck_count=position.deck_count,
        actions=position.actions,
        rules=position.rules,
    )
    round_ = Round(emptied, decide_first=True)
    if not budget.fits(round_, passes=1, per_decision=True):
        return None, ()
    utility, decisions = utility_of(position.objective), decisions_of(round_)[0]
    best = round_.backward(utility, advantages=True, kept=[decisions.first_array])
    return best, tuple(_rows(position, decisions, best))


def _rows(position: Position, decisions: Decisions, best: BackwardResult) -> Iterator[ChartRow]:
    """A row for each set of up to six numbers, as if just those had been drawn. Smallest first."""
    pile_pass, array = decisions.pile_pass, decisions.first_array
    gaps = best.advantages[0][0, 0, :, 0] * float(utility_of(position.objective).unit)
    if decisions.hides_blanks:  # A blank gives back the choice, and so softens a wrong hit.
        left = decisions.pile_sizes[0, 0]
        gaps = np.where(gaps < 0, gaps * (left - pile_pass.action_cards) / left, gaps)
    hits = (best.policy[0][array, 0] & 1).tolist()
    points = decisions.points[0, 0].tolist()
    stays = {at: float(position.objective.worth(at)) for at in set(points)}
    names = [NUMBERS[number] for number in pile_pass.hands.new_numbers]
    members = pile_pass.hands.members.tolist()
    for place in sorted(
        range(len(members)), key=lambda at: (-sum(members[at]), members[at]), reverse=True
    ):
        numbers = tuple(compress(names, members[place]))
        stay = stays[points[place]]
        can_stay = bool(numbers or pile_pass.hand)
        advice: Choice = "hit" if hits[place] or not can_stay else "stay"
        yield ChartRow(numbers, advice, tidy(stay + float(gaps[place])), stay if can_stay else None)
