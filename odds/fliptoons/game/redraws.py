"""How a turn goes on that stops for a horse's redraw or a crow's refill.

The rest of the turn is screened once for every card that could come, and once for hiring none.
Then seeded deals say how often each of those is the best that can be afforded.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from odds.fliptoons.game.candidates import SCREENING, Candidates
from odds.fliptoons.game.network.inputs import Floats
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.rules.cards import CARDS, LOOKS_ELSEWHERE, any_trader
from odds.fliptoons.rules.market import DEAL_MID_TURN, TurnState
from odds.fliptoons.rules.turns import Line, legal_turns, turns_to_a_deal
from odds.fliptoons.rules.view import View

ON_DEALS = (
    "A turn with `resume` stops for a horse's redraw or a crow's refill. Its figures are means "
    "over seeded deals, with the best next action after each. A redraw that no hire can follow is "
    "rated only on request, and a second crow's hire from a refill is valued at nothing."
)
_MOST_VALUED = 3  # Of the ways to come to a deal.


class Course(NamedTuple):
    """A turn, and the states that it can end in.

    If a hire can follow a deal, there is one for each of `kinds` and a last for hiring none, and
    the one with the most `merit` is played of those within reach.
    """

    line: Line
    ends: tuple[TurnState, ...]
    kinds: tuple[str, ...] = ()
    merit: Floats = np.zeros(1)

    def shares(self, view: View, sample: Sample) -> dict[int, float]:
        """How often each of `ends` is played, by its place."""
        if not self.kinds:
            return {0: 1.0}
        offers = _affordable(view, self.line.end, self.kinds, sample)
        chosen = offers[np.arange(len(offers)), self.merit[offers].argmax(axis=1)]
        return {place: count / len(chosen) for place, count in Counter(chosen.tolist()).items()}


def has_unvalued_deal(candidates: Candidates, other_cards: Iterable[str] = ()) -> bool:
    """Whether new cards could matter without an action: to a dog, a snake or a second crow."""
    cards = {*other_cards, *(card for line in candidates.lines for card in line.end.deck)}
    reads_them = any_trader(cards) or not cards.isdisjoint(LOOKS_ELSEWHERE)
    return any(
        (line.end.redrawn and reads_them) or any(due.id in DEAL_MID_TURN for due in line.end.due)
        for line in lines_to_a_deal(candidates)
        if not candidates.loses(line.end)
    )


def lines_to_a_deal(candidates: Candidates) -> list[Line]:
    return turns_to_a_deal(candidates.state, candidates.view.rules, candidates.view.toons_left)


def deals_before_a_hire(candidates: Candidates) -> list[Line]:
    return [line for line in lines_to_a_deal(candidates) if _can_hire(candidates, line.end)]


def promising_deals(candidates: Candidates) -> list[Course]:
    """For the best few ways to come to a deal that a hire can follow, the best cards to redraw."""
    view, groups = candidates.view, defaultdict(list)
    for line in deals_before_a_hire(candidates):
        groups[line.end._replace(redrawn=())].append(line)
    states = list(groups)
    if len(states) > _MOST_VALUED:
        wins = candidates.valued(states, SCREENING).wins[:, 0]
        states = [states[place] for place in np.argsort(-wins, kind="stable")[:_MOST_VALUED]]

    def promise(course: Course) -> float:
        shares = course.shares(view, SCREENING)
        return float(sum(course.merit[place] * share for place, share in shares.items()))

    return [max(courses_of(candidates, groups[state]), key=promise) for state in states]


def courses_of(candidates: Candidates, lines: Sequence[Line]) -> list[Course]:
    """How each turn is best played on. One that is finished has just its own end."""
    view, rests = candidates.view, dict[tuple[TurnState, str | None], list[TurnState]]()

    def endings(state: TurnState, card: str | None) -> list[TurnState]:
        key = state._replace(redrawn=()), card
        if key not in rests:
            rests[key] = _rests(view, *key)
        return [_with_market(end, state, card) for end in rests[key]]

    def course(line: Line) -> Course:
        state = line.end
        kept = filter(None, _without_redrawn(state))
        kinds = tuple(dict.fromkeys((*view.toons, *kept))) if _can_hire(candidates, state) else ()
        choices = [endings(state, card) for card in (*kinds, None)]
        ends = [end for each in choices for end in each]
        wins = iter(candidates.valued(ends, SCREENING).wins[:, 0].tolist())
        merits = [list(islice(wins, len(each))) for each in choices]
        best = (each[np.argmax(merit)] for each, merit in zip(choices, merits, strict=True))
        return Course(line, tuple(best), kinds, np.array(list(map(max, merits))))

    return [course(line) if line.goes_on else Course(line, (line.end,)) for line in lines]


def _can_hire(candidates: Candidates, state: TurnState) -> bool:
    view = candidates.view
    has_cards = (view.toons_left or any(state.market)) and not candidates.loses(state)
    return bool(has_cards and state.actions and state.fame >= view.rules.prices[0])


def _without_redrawn(state: TurnState) -> list[str | None]:
    return [None if at in state.redrawn else card for at, card in enumerate(state.market)]


def _rests(view: View, state: TurnState, card: str | None) -> list[TurnState]:
    """The results of the turn's rest if it hires `card`, at any price, or if it hires none."""
    if card is None:
        return [line.end for line in legal_turns(state, view.rules)]
    alone = (card, *[None] * (len(state.market) - 1))
    rest = state._replace(market=alone, awaits_cards=False, fame=view.rules.prices[0], actions=1)
    return [line.end for line in legal_turns(rest, view.rules) if line.end.market[0] is None]


def _with_market(end: TurnState, stop: TurnState, hired: str | None) -> TurnState:
    """New cards that are not hired count as part of the refill. One that is hired is one more."""
    market = _without_redrawn(stop)
    if hired and hired not in market:
        return end._replace(market=tuple(market), redrawn=(0,))
    if hired:
        market[market.index(hired)] = None
    return end._replace(market=tuple(market))


def _affordable(
    view: View, state: TurnState, kinds: tuple[str, ...], sample: Sample
) -> NDArray[np.int64]:
    """For each deal, the places in `kinds` of the cards within reach. One past its end is none."""
    market, deals = state.market, sample.trials
    kept = [kinds.index(card) for card in _without_redrawn(state) if card]
    count = len(state.redrawn) or min(market.count(None), view.toons_left)
    toons = np.tile(np.array([kinds.index(c) for c in view.toons.elements()], int), (deals, 1))
    dealt = np.random.default_rng(sample.seed).permuted(toons, axis=1)[:, :count]
    cards = np.hstack((np.tile(np.array(kept, int), (deals, 1)), dealt))
    # The new market is sorted by rank, which gives each card its price.
    order = np.argsort(np.array([CARDS[card].rank for card in kinds])[cards], axis=1, kind="stable")
    positions = [at for at, card in enumerate(market) if card or not state.redrawn]
    prices = np.array(view.rules.prices)[positions[-cards.shape[1] :]]
    in_reach = np.take_along_axis(cards, order, axis=1)[:, prices <= state.fame]
    return np.hstack((np.full((deals, 1), len(kinds)), in_reach))
